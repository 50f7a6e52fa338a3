import * as z from "zod";
import { IN_TIMEFRAME } from "~/copy/agent/phrases";
import { VERDICTS } from "~/copy/patterns/messages";
import { DIRECTION_LABELS, PATTERN_TEXTS } from "~/copy/patterns/names";
import { sentences } from "~/copy/prose";
import { DATE } from "~/domain/agent/fact";
import type { FactBook } from "~/domain/agent/fact-book";
import { TIMEFRAME_MS, type Timeframe } from "~/domain/candles/timeframe";
import { findEvidence } from "~/domain/patterns/evidence/report";
import type { Evidence } from "~/domain/patterns/evidence/weigh";
import type { Occurrence } from "~/domain/patterns/occurrence";
import { patternsToMark } from "~/domain/patterns/recent";
import type { Context, Member } from "../../context.server";
import { listRecentPatterns } from "../../patterns/list-recent.server";
import { selectReport } from "../../patterns/report.server";
import { defineTool } from "../tool";
import * as field from "./fields";
import { openStudy } from "./market.server";

const SHOWN = 5;

type Found = Pick<Occurrence, "pattern" | "direction" | "timeMs"> & {
  symbol: string;
  timeframe: Timeframe;
  source: string;
  evidence: Evidence | null;
};

export const patternsTool = defineTool({
  name: "patterns",
  description: "Recent chart patterns on an asset or on all markets, and whether they ever paid.",
  input: z.object({ asset: field.asset.optional(), timeframe: field.timeframe.optional() }),
  specialists: ["opportunity-hunter", "signal-master"],
  async run(ctx, { asset, timeframe }, book) {
    const found: Found[] = asset
      ? await findOnMarket(ctx, asset, timeframe ?? "1d", book)
      : (await listRecentPatterns(ctx, { kind: "chart", scope: "all", page: 1, timeframe })).items;
    const rows = found.slice(0, SHOWN).map((one) => {
      const href = `/dashboard/patterns/${one.symbol}/${one.timeframe}/${one.timeMs}/${one.pattern}`;
      const timeMs = one.timeMs + TIMEFRAME_MS[one.timeframe];
      const cite = book.citing({
        asset: one.symbol.split("-")[0] ?? null,
        timeMs,
        source: "Détection de figures sur bougies clôturées",
        isSimulated: one.source === "simulation",
        href,
      });
      const where = `${one.symbol} ${IN_TIMEFRAME[one.timeframe]}`;
      const verdict = VERDICTS[one.evidence?.verdict ?? "too-few"].label;
      const { name } = PATTERN_TEXTS[one.pattern];
      return { ...one, href, name, where, verdict, date: cite("Confirmation", timeMs, DATE) };
    });
    const [latest] = rows;
    if (!latest)
      return { summary: [`Je ne vois aucune figure récente${asset ? ` sur ${asset}` : ""}.`] };
    const side = DIRECTION_LABELS[latest.direction].toLowerCase();
    return {
      summary: [
        sentences(
          `La figure la plus récente est « ${latest.name} », de sens ${side}, confirmée le ${latest.date} sur ${latest.where}.`,
          latest.evidence?.verdict === "edge"
            ? VERDICTS.edge.meaning
            : "Sur l'historique, rien ne démontre qu'elle rapporte après frais : elle décrit le graphique, sans plus.",
        ),
      ],
      cards: [
        {
          kind: "table",
          title: "Figures récentes",
          href: "/dashboard/patterns",
          columns: ["Figure", "Marché", "Sens", "Date", "Historique"],
          rows: rows.map(({ name, where, direction, date, verdict, href }) => ({
            cells: [name, where, DIRECTION_LABELS[direction], date, verdict],
            href,
          })),
        },
      ],
      followUps: [`Analyse ${latest.symbol.split("-")[0]}`, "Y a-t-il des signaux en cours ?"],
    };
  },
});

async function findOnMarket(
  ctx: Context<Member>,
  asset: string,
  timeframe: Timeframe,
  book: FactBook,
): Promise<Found[]> {
  const { market, series, source } = await openStudy(ctx, { asset, timeframe }, book);
  const [held] = await selectReport(ctx.db);
  return patternsToMark(series).map((found) => ({
    ...found,
    symbol: market.symbol,
    timeframe,
    source,
    evidence: findEvidence(held?.report ?? null, { ...found, timeframe }),
  }));
}
