import { Check } from "lucide-react";
import type { ReactElement } from "react";
import { formatDateTime } from "~/copy/format";
import type { LatestPrice } from "~/domain/agent/price-since";
import type { ShownTurn } from "~/services/agent/read-conversation.server";
import { AnswerView } from "~/ui/agent/answer-view";
import { Cited } from "~/ui/agent/evidence";
import { Badge } from "~/ui/badge";
import { ActionButton } from "~/ui/forms/action-button";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { TextLink } from "~/ui/text-link";
import { conversationPath } from "./paths";
import { PricesSince } from "./prices-since";

type Place = { conversationId: string; timeZone: string; prices: LatestPrice[] };
type ThreadProps = Place & { turns: ShownTurn[]; page: number; hasOlder: boolean };

export function Thread({ turns, page, hasOlder, ...place }: ThreadProps): ReactElement {
  const pagePath = (to: number): string => `${conversationPath(place.conversationId)}&page=${to}`;
  return (
    <div className="flex flex-col gap-8 text-sm">
      {hasOlder && <TextLink to={pagePath(page + 1)}>Questions précédentes</TextLink>}
      {turns.map((turn) => (
        <Turn key={turn.id} turn={turn} {...place} />
      ))}
      {page > 1 && <TextLink to={pagePath(page - 1)}>Questions suivantes</TextLink>}
    </div>
  );
}

function Turn({
  turn,
  conversationId,
  timeZone,
  prices,
}: Place & { turn: ShownTurn }): ReactElement {
  return (
    <article id={`turn-${turn.id}`} className="scroll-mt-20 space-y-4">
      <header className="ml-auto w-fit max-w-[85%] rounded-xl bg-raised px-4 py-2.5">
        <p className="wrap-anywhere whitespace-pre-line text-[0.9375rem]">{turn.question}</p>
        <p className="mt-1 text-right text-muted text-xs">
          {formatDateTime(turn.askedAtMs, timeZone)}
        </p>
      </header>
      {turn.answer ? (
        <AnswerView answer={turn.answer} timeZone={timeZone}>
          <PricesSince facts={turn.answer.facts} prices={prices} timeZone={timeZone} />
          <Proposals turn={turn} />
        </AnswerView>
      ) : (
        <Form
          name="resume-turn"
          hidden={{ conversation_id: conversationId, turn_id: `${turn.id}` }}
        >
          <p className="text-muted">Cette question est enregistrée, mais n'a pas eu de réponse.</p>
          <Submit variant="secondary" size="sm">
            Obtenir l'analyse calculée
          </Submit>
        </Form>
      )}
    </article>
  );
}

function Proposals({ turn }: { turn: ShownTurn }): ReactElement[] | undefined {
  return turn.answer?.proposals.map(({ label }, index) => (
    <div
      key={label}
      className="flex flex-wrap items-center justify-between gap-3 rounded-xl border border-accent/30 bg-accent/5 px-4 py-3"
    >
      <p>
        <Cited text={label} />
      </p>
      {turn.confirmed.includes(index) ? (
        <Badge tone="success">
          <Check />
          Confirmé
        </Badge>
      ) : (
        <ActionButton
          name="confirm-proposal"
          variant="primary"
          fields={{ turn_id: `${turn.id}`, proposal: `${index}` }}
        >
          Confirmer
        </ActionButton>
      )}
    </div>
  ));
}
