import * as z from "zod";
import { IN_TIMEFRAME } from "~/copy/agent/phrases";
import { sentences } from "~/copy/prose";
import { openLabel, SIDE_LABELS, STATUS_LABELS } from "~/copy/signals";
import { STRATEGY_TEXTS } from "~/copy/strategies";
import { DATE } from "~/domain/agent/fact";
import { SIDES } from "~/domain/engine/state";
import { browseSignals } from "../../signals/browse.server";
import { defineTool } from "../tool";
import * as field from "./fields";
import { findMarket, priceIn } from "./market.server";

const SHOWN = 5;

export const signalsTool = defineTool({
  name: "signals",
  description: "Open signals with their entry, stop and target; failing that, the last past ones.",
  input: z.object({
    asset: field.asset.optional(),
    timeframe: field.timeframe.optional(),
    side: z.enum(SIDES).optional(),
  }),
  specialists: ["signal-master", "opportunity-hunter"],
  async run(ctx, { asset, timeframe, side }, book) {
    const market = asset ? await findMarket(ctx, asset) : undefined;
    const filters = { symbol: market?.symbol, timeframe, side, page: 1 };
    let found = await browseSignals(ctx, { ...filters, view: "open" });
    for (const view of ["closed", "replayed"] as const) {
      if (found.list.items.length === 0) found = await browseSignals(ctx, { ...filters, view });
    }
    const { shelf } = found;
    const rows = found.list.items.slice(0, SHOWN).map((signal) => {
      const [base = "", quote = ""] = signal.symbol.split("-");
      const href = `/dashboard/signals/${signal.symbol}/${signal.timeframe}/${signal.strategy}/${signal.openTimeMs}`;
      const strategy = STRATEGY_TEXTS[signal.strategy].name;
      const cite = book.citing({
        asset: base,
        timeMs: signal.issuedAtMs,
        source: `Signal ${shelf === "replayed" ? "rejoué après coup" : "scellé"}, stratégie « ${strategy} »`,
        isSimulated: found.market === "simulated",
        href,
      });
      return {
        href,
        base,
        strategy,
        name: `${SIDE_LABELS[signal.side]} ${base} ${IN_TIMEFRAME[signal.timeframe]}`,
        status: signal.outcome ? STATUS_LABELS[signal.outcome.status] : openLabel(signal),
        date: cite("Émission", signal.issuedAtMs, DATE),
        entry: cite("Entrée", signal.entry, priceIn(quote)),
        stop: cite("Stop", signal.stop, priceIn(quote)),
        target: cite("Objectif", signal.target, priceIn(quote)),
      };
    });
    const scope = sentences(
      "signal",
      side && (side === "long" ? "d'achat" : "de vente"),
      "en cours",
      market && `sur ${market.name}`,
      timeframe && IN_TIMEFRAME[timeframe],
    );
    const record = "Quel est le bilan des signaux ?";
    const [latest] = rows;
    if (!latest) return { summary: [`Il n'y a aucun ${scope}.`], followUps: [record] };
    const setup = `« ${latest.name} », émis le ${latest.date} par la stratégie « ${latest.strategy} » : entrée à ${latest.entry}, stop à ${latest.stop}, objectif à ${latest.target}.`;
    const past = shelf === "replayed" ? "Le dernier de l'historique rejoué" : "Le dernier";
    return {
      summary: [
        shelf === "open"
          ? `Le dernier ${scope} est ${setup}`
          : `Il n'y a aucun ${scope}. ${past} était ${setup} État : ${latest.status.toLowerCase()}.`,
        "Un signal est le même pour tous et peut finir à son stop : ce n'est pas un conseil.",
      ],
      cards: [
        {
          kind: "table",
          title: {
            open: "Signaux en cours",
            closed: "Derniers signaux clos",
            replayed: "Historique rejoué",
          }[shelf],
          href: `/dashboard/signals?view=${shelf}${market ? `&symbol=${market.symbol}` : ""}`,
          columns: ["Signal", "Entrée", "Stop", "Objectif", "État"],
          rows: rows.map(({ name, entry, stop, target, status, href }) => ({
            cells: [name, entry, stop, target, status],
            href,
          })),
        },
      ],
      followUps: [record, `Analyse ${latest.base}`],
    };
  },
});
