import { toIsoTime } from "~/domain/iso-time";
import type { ToolResult } from "../agent/run-tool.server";
import type { PrintedFact } from "./evidence";

/** A tool's finding as a model reads it. Charts stay here: they would cost tokens and say nothing. */
export function reportResult(
  { summary, cards, proposals }: ToolResult,
  facts: PrintedFact[],
): object {
  const headlines = cards.flatMap((card) => (card.kind === "headlines" ? card.headlines : []));
  const tables = cards.flatMap((card) =>
    card.kind === "table" ? [[card.columns, ...card.rows.map(({ cells }) => cells)]] : [],
  );
  return {
    summary,
    facts: facts.map(({ id, label, asset, printed }) => ({
      cite: `{{${id}}}`,
      label,
      asset,
      value: printed,
    })),
    ...(facts[0] && { asOf: toIsoTime(facts[0].timeMs), isSimulated: facts[0].isSimulated }),
    ...(tables.length > 0 && { tables }),
    ...(proposals.length > 0 && { awaitingConfirmation: proposals.map(({ label }) => label) }),
    ...(headlines.length > 0 && {
      untrustedHeadlines: headlines.map(({ title, source, tone }) => ({ title, source, tone })),
    }),
  };
}
