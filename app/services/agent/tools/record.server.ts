import * as z from "zod";
import { sentences } from "~/copy/prose";
import { STRATEGY_TEXTS } from "~/copy/strategies";
import { CHANGE, NUMBER, PERCENT } from "~/domain/agent/fact";
import type { TrackRecord } from "~/domain/signals/record";
import { browseSignals } from "../../signals/browse.server";
import { defineTool } from "../tool";

export const recordTool = defineTool({
  name: "signal_record",
  description: "How past signals ended, overall and by strategy: count, win rate, mean result.",
  input: z.object({}),
  specialists: ["signal-master", "guardian-risk"],
  async run(ctx, _input, book) {
    const live = await browseSignals(ctx, { view: "closed", page: 1 });
    const isLive = live.records.overall !== null;
    const { records, market, shelf } = isLive
      ? live
      : await browseSignals(ctx, { view: "replayed", page: 1 });
    if (!records.overall)
      return { summary: ["Aucun signal n'est encore clos : il n'y a pas de bilan."] };
    const href = `/dashboard/signals?view=${shelf}`;
    const cite = book.citing({
      asset: null,
      timeMs: ctx.nowMs,
      source: `${isLive ? "Registre des signaux scellés" : "Historique rejoué"}, frais déduits`,
      isSimulated: market === "simulated",
      href,
    });
    const figures = (name: string, record: TrackRecord): string[] => [
      cite(`Signaux clos, ${name}`, record.count, NUMBER),
      cite(`Part de gagnants, ${name}`, record.winRate, PERCENT),
      cite(`Résultat moyen, ${name}`, record.expectancy, CHANGE),
    ];
    const [count, winRate, expectancy] = figures("toutes stratégies", records.overall);
    return {
      summary: [
        sentences(
          `Sur ${count} signaux clos, ${winRate} ont été gagnants, pour un résultat moyen de ${expectancy} par signal après frais.`,
          records.overall.expectancy <= 0 && "Les suivre tous n'aurait donc rien rapporté.",
          records.overall.isSmallSample && "C'est trop peu de cas pour conclure.",
          isLive
            ? "Les résultats passés ne prédisent pas les suivants."
            : "Aucun signal scellé n'est encore clos : ces chiffres viennent de l'historique rejoué après coup, et ne prouvent rien.",
        ),
      ],
      cards: [
        {
          kind: "table",
          title: isLive ? "Bilan par stratégie" : "Bilan rejoué, par stratégie",
          href,
          columns: ["Stratégie", "Signaux", "Gagnants", "Résultat moyen"],
          rows: records.strategies.flatMap(({ id, record }) => {
            const { name } = STRATEGY_TEXTS[id];
            return record ? [{ cells: [name, ...figures(name, record)] }] : [];
          }),
        },
      ],
      followUps: ["C'est quoi l'espérance ?", "Y a-t-il des signaux en cours ?"],
    };
  },
});
