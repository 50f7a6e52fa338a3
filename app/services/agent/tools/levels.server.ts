import * as z from "zod";
import { IN_TIMEFRAME, of } from "~/copy/agent/phrases";
import { sentences } from "~/copy/prose";
import { CHANGE, NUMBER } from "~/domain/agent/fact";
import type { Zone } from "~/domain/analysis/levels";
import { Refusal } from "../../refusal";
import { defineTool } from "../tool";
import * as field from "./fields";
import { type OpenStudy, openStudy, priceChart, toPoints, warnIfStale } from "./market.server";

type Level = { kind: string; value: number; price: string; distance: string; touches: string };

export const levelsTool = defineTool({
  name: "levels",
  description: "An asset's supports and resistances, and a stop beyond its usual noise.",
  input: z.object({ asset: field.asset, timeframe: field.timeframe.default("1d") }),
  specialists: ["signal-master", "guardian-risk"],
  async run(ctx, input, book) {
    const study = await openStudy(ctx, input, book);
    const { market, analysis, series, cite, unit, position } = study;
    const { levels, close } = analysis;
    if (!levels)
      throw new Refusal("not_found", `${market.name} a trop peu de bougies pour des niveaux.`);
    const supports = levels.supports.map((zone) => toLevel("Support", zone.high, zone, study));
    const resistances = levels.resistances.map((zone) =>
      toLevel("Résistance", zone.low, zone, study),
    );
    const [below, above] = [supports[0], resistances[0]];
    const when = IN_TIMEFRAME[input.timeframe];
    const lines = [above, below].flatMap((level) => {
      if (!level) return [];
      const points = toPoints(
        series,
        series.close.map(() => level.value),
      );
      return [
        { label: level.kind, isDashed: true, points: points.toSpliced(1, points.length - 2) },
      ];
    });
    return {
      summary: [
        sentences(
          below
            ? `Le premier support ${of(market.name)} ${when} est vers ${below.price}, à ${below.distance} de sa dernière clôture (${cite("Clôture de la bougie", close, unit)}).`
            : `${market.name} n'a pas de support ${when} : il est sous ses creux récents.`,
          above
            ? `La première résistance est vers ${above.price}, à ${above.distance}.`
            : "Il n'a pas de résistance au-dessus de lui.",
          levels.current && "Le cours est lui-même dans une zone déjà disputée.",
          warnIfStale(study.isStale, analysis.asOfMs, cite),
        ),
        sentences(
          "Ce sont des zones où le cours a déjà fait demi-tour, et elles peuvent céder.",
          position &&
            `À titre de repère, un stop placé au-delà des écarts habituels (ATR) serait vers ${cite("Stop d'après l'ATR", close * (1 - position.stopDistance), unit)}.`,
        ),
      ],
      cards: [
        {
          kind: "table",
          title: `Niveaux ${of(market.name)} ${when}`,
          href: study.href,
          columns: ["Zone", "Prix", "Écart", "Contacts"],
          rows: [...resistances.toReversed(), ...supports].map((level) => ({
            cells: [level.kind, level.price, level.distance, level.touches],
          })),
          chart: priceChart(study, lines),
        },
      ],
      followUps: [`Quelle taille de position sur ${input.asset} ?`, "C'est quoi un support ?"],
    };
  },
});

function toLevel(kind: string, value: number, zone: Zone, study: OpenStudy): Level {
  const { cite, unit, analysis } = study;
  return {
    kind,
    value,
    price: cite(kind, value, unit),
    distance: cite("Écart à la clôture", value / analysis.close - 1, CHANGE),
    touches: cite("Contacts", zone.touches, NUMBER),
  };
}
