import type { ReactElement, ReactNode } from "react";
import { AGENT } from "~/copy/agent/messages";
import { SPECIALIST_TEXT } from "~/copy/agent/specialists";
import { MODEL } from "~/copy/agent-model/messages";
import { plural } from "~/copy/format";
import type { Answer, Author } from "~/domain/agent/answer";
import { Badge } from "../badge";
import { Notice } from "../notice";
import { AnswerCard } from "./answer-card";
import { Cited, Evidence } from "./evidence";

/** `children` come after the prose, and may cite the answer's facts. */
type AnswerViewProps = { answer: Answer; timeZone: string; children?: ReactNode };

export function AnswerView({ answer, timeZone, children }: AnswerViewProps): ReactElement {
  const { author, facts } = answer;
  return (
    <Evidence facts={facts} timeZone={timeZone}>
      <div className="space-y-3" data-answer>
        <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-sm">
          <span className="font-semibold text-accent">
            {SPECIALIST_TEXT[answer.specialist].name}
          </span>
          <span className="text-muted text-xs">{describeAuthor(author)}</span>
          {facts.some(({ isSimulated }) => isSimulated) && (
            <Badge tone="warning">Marché simulé</Badge>
          )}
        </p>
        {author.kind === "built-in" && author.notice && <Notice>{author.notice}</Notice>}
        {answer.paragraphs.map((parts) => (
          <p key={JSON.stringify(parts)} className="wrap-anywhere text-[0.9375rem]/7">
            <Cited text={parts} />
          </p>
        ))}
        {author.kind === "model" && author.isStopped && <Notice>{MODEL.stopped}</Notice>}
        {children}
        {answer.cards.map((card) => (
          <AnswerCard key={JSON.stringify(card)} card={card} />
        ))}
      </div>
    </Evidence>
  );
}

function describeAuthor(author: Author): string {
  if (author.kind === "built-in") return AGENT.builtIn;
  const written = `Rédigé par le modèle de langage ${author.model}`;
  if (author.withheldFigures === 0) return written;
  const withheld = plural(author.withheldFigures, "chiffre retiré", "chiffres retirés");
  return `${written} · ${withheld} faute de source`;
}
