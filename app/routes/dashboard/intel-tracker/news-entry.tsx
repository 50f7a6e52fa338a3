import { Link } from "@remix-run/react";
import { ChevronDown, Minus, TrendingDown, TrendingUp } from "lucide-react";
import type { ReactElement } from "react";
import { explainImpact, explainSentiment, IMPACT_NAMES, TONE_NAMES } from "~/copy/intel/assessment";
import { Age } from "~/routes/age";
import type { NewsRow } from "~/services/intel/select-news.server";
import { Badge } from "~/ui/badge";
import { newsAddress } from "./news-filters";
import { OutsideLink } from "./parts";

const TONE_ICONS = { positive: TrendingUp, negative: TrendingDown, neutral: Minus };
const IMPACT_COLORS = { low: undefined, medium: "text-ink", high: "font-medium text-warning" };

export function NewsEntry({ item, nowMs }: { item: NewsRow; nowMs: number }): ReactElement {
  const { title, summary, link, assets } = item;
  return (
    <article className="border-t px-4 pt-3 pb-2 sm:px-5">
      <p className="flex flex-wrap items-center gap-x-2 text-faint text-xs">
        <span className="min-w-0 font-medium text-muted">{item.sourceName}</span>
        {item.origin === "webhook" && <Badge tone="info">Webhook</Badge>}
        <Age atMs={item.publishedAtMs} nowMs={nowMs} />
        <span className="ml-auto flex flex-wrap">
          {assets.map((asset) => (
            <Link
              key={asset}
              to={newsAddress({ asset })}
              aria-label={`Actualités ${asset}`}
              className="rounded-md px-1.5 py-1 font-medium text-accent hover:bg-accent/10"
            >
              {asset}
            </Link>
          ))}
        </span>
      </p>
      <h3 className="font-medium text-[0.9375rem]/6">
        {link ? <OutsideLink href={link}>{title}</OutsideLink> : title}
      </h3>
      {summary && <p className="mt-0.5 line-clamp-2 text-muted text-sm">{summary}</p>}
      <Assessment {...item} />
    </article>
  );
}

function Assessment({ sentiment, impact }: NewsRow): ReactElement {
  const ToneIcon = TONE_ICONS[sentiment.tone];
  return (
    <details className="group mt-1 text-faint text-xs">
      <summary className="flex w-fit list-none flex-wrap items-center gap-x-3 rounded-sm py-1">
        <span
          className={`flex items-center gap-1 ${sentiment.tone === "neutral" ? "" : "text-ink"}`}
        >
          <ToneIcon className="size-3.5" />
          {TONE_NAMES[sentiment.tone]}
        </span>{" "}
        <span className={IMPACT_COLORS[impact.level]}>{IMPACT_NAMES[impact.level]}</span>{" "}
        <span className="flex items-center gap-0.5 hover:text-ink">
          Pourquoi
          <ChevronDown className="size-3.5 group-open:rotate-180" />
        </span>
      </summary>
      <div className="mt-1 mb-1.5 rounded-lg bg-raised px-3 py-2 text-muted text-xs/5">
        <p>Ton : {explainSentiment(sentiment)}</p>
        <p>Impact : {explainImpact(impact)}</p>
      </div>
    </details>
  );
}
