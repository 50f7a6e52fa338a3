import type { ReactElement } from "react";
import { IDEA_STATUS_NAMES, ideaPath } from "~/copy/community";
import { formatDateTime, formatPrice, plural } from "~/copy/format";
import type { Idea } from "~/services/community/read-ideas.server";
import { Badge } from "~/ui/badge";
import { Change } from "~/ui/change";
import { SideBadge } from "~/ui/signals/signal-table";
import { TextLink } from "~/ui/text-link";
import { useTimeZone } from "../../root-data";
import { Byline, PostText } from "./post";

export function IdeaList({ ideas }: { ideas: Idea[] }): ReactElement {
  return (
    <div className="divide-y">
      {ideas.map((idea) => (
        <article key={idea.id} className="space-y-3 p-4 sm:p-5">
          <IdeaSummary {...idea} />
          <PostText post={idea} isExcerpt />
          <TextLink to={ideaPath(idea.id)} className="inline-block text-sm">
            {idea.replyCount > 0 ? plural(idea.replyCount, "réponse") : "Lire et répondre"}
          </TextLink>
        </article>
      ))}
    </div>
  );
}

export function IdeaSummary(idea: Idea): ReactElement {
  const { symbol, terms, outcome, isSimulated } = idea;
  const figures = {
    "Dernier cours à la publication": formatPrice(terms.entry),
    Stop: formatPrice(terms.stop),
    Objectif: formatPrice(terms.target),
    Échéance: formatDateTime(terms.expiresAtMs, useTimeZone()),
    ...(outcome?.fills && {
      "Entrée et sortie": `${formatPrice(outcome.fills.entry)} → ${formatPrice(outcome.fills.exit)}`,
    }),
  };
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <h2 className="font-semibold">{symbol}</h2>
        <SideBadge side={terms.side} />
        {isSimulated && <Badge tone="warning">Marché simulé</Badge>}
        <span className="ml-auto flex items-center gap-2 text-sm">
          <Badge tone={outcome ? "neutral" : "info"}>
            {outcome?.unpriced
              ? "Sans cours : comptée au stop"
              : IDEA_STATUS_NAMES[outcome?.status ?? "open"]}
          </Badge>
          {outcome && <Change fraction={outcome.netReturn} />}
        </span>
      </div>
      <Byline {...idea} />
      <dl className="flex flex-wrap gap-x-6 gap-y-2 text-sm tabular-nums">
        {Object.entries(figures).map(([label, figure]) => (
          <div key={label}>
            <dt className="text-faint text-xs">{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
