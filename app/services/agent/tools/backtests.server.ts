import * as z from "zod";
import { IN_TIMEFRAME } from "~/copy/agent/phrases";
import { VERDICT_TEXTS } from "~/copy/backtests/verdicts";
import { listed } from "~/copy/prose";
import { asPlainText } from "~/domain/agent/citations";
import { CHANGE, NUMBER, PERCENT } from "~/domain/agent/fact";
import { listBacktests } from "../../backtests/read.server";
import { defineTool } from "../tool";
import * as field from "./fields";

const STRATEGIES_PATH = "/dashboard/strategies";
const SHOWN = 5;
const NAMED = 3;

export const backtestsTool = defineTool({
  name: "backtests",
  description:
    "The member's latest finished backtests, against buying and holding. It starts none.",
  input: z.object({ asset: field.asset.optional() }),
  specialists: ["signal-master", "alpha-analyst"],
  async run(ctx, { asset }, book) {
    const rows = (await listBacktests(ctx, {}))
      .filter(({ spec }) => !asset || spec.symbols.some((symbol) => symbol.startsWith(`${asset}-`)))
      .flatMap(({ summary, ...run }) => (summary ? [{ ...run, summary }] : []))
      .slice(0, SHOWN)
      .map(({ id, name, spec, summary, isSimulated, createdAtMs }) => {
        const href = `${STRATEGIES_PATH}/backtests/${id}`;
        const source = "Votre backtest, frais compris";
        const cite = book.citing({ asset: null, timeMs: createdAtMs, source, isSimulated, href });
        return {
          href,
          name: asPlainText(name),
          ground: `${spec.symbols.length > NAMED ? "plusieurs marchés" : listed(spec.symbols)} ${IN_TIMEFRAME[spec.timeframe]}`,
          verdict: VERDICT_TEXTS[summary.verdict].title,
          result: cite("Résultat", summary.totalReturn, CHANGE),
          hold: cite("Acheter et garder", summary.buyAndHold.totalReturn, CHANGE),
          fall: cite("Pire baisse", summary.maxDrawdown, PERCENT),
          trades: cite("Trades clos", summary.closedTrades, NUMBER),
        };
      });
    const [last] = rows;
    if (!last) {
      return {
        summary: [
          `Vous n'avez aucun backtest terminé${asset ? ` sur ${asset}` : ""}. Je ne les lance pas moi-même : cela se fait dans la page Stratégies, et je pourrai ensuite les commenter.`,
        ],
        followUps: ["C'est quoi un backtest ?", "Quel est le bilan des signaux ?"],
      };
    }
    return {
      summary: [
        `Votre dernier backtest, sur ${last.ground}, fait ${last.result}, contre ${last.hold} en achetant et en gardant. Sa pire baisse est de ${last.fall}. Trades clos : ${last.trades}. Verdict : « ${last.verdict} ». Un bon résultat passé ne promet rien.`,
      ],
      cards: [
        {
          kind: "table",
          title: "Vos backtests",
          href: STRATEGIES_PATH,
          columns: [
            "Backtest",
            "Marché",
            "Résultat",
            "Acheter et garder",
            "Pire baisse",
            "Verdict",
          ],
          rows: rows.map(({ name, ground, result, hold, fall, verdict, href }) => ({
            cells: [name, ground, result, hold, fall, verdict],
            href,
          })),
        },
      ],
    };
  },
});
