import { describe, expect, it } from "vitest";
import { writeReading } from "~/copy/reading";
import { analyse } from "~/domain/analysis/analyse";
import { sliceByIndex } from "~/domain/candles/slice";
import { hasSharedData } from "../../support/shared-data";
import { frozenSeries, lifelikeHours, ramp, seriesOf, sharedSeries } from "../sample-series";

function read(series) {
  const { headline, points, caveats } = writeReading(analyse(series), "USDT");
  const lines = points.map(({ label, verdict, text }) => `${label} [${verdict}] ${text}`);
  return [headline, ...lines, ...caveats].join("\n").replace(/[\u00a0\u202f]/g, " ");
}

describe("a reading", () => {
  it("gives the figures behind a rise to a new high", () => {
    const text = read(seriesOf(ramp(100, 160, 60)));
    expect(text).toContain("Forte tendance haussière en journalier, RSI en surachat");
    expect(text).toContain("18,1 % au-dessus de sa moyenne mobile 50 (135,50 USDT)");
    expect(text).toContain("l'historique est trop court pour la 200");
    expect(text).toContain("le plus haut des 60 dernières bougies est à 161,00 USDT (+0,63 %)");
  });

  it("admits a short or broken history", () => {
    const text = read(seriesOf([10, null, 12], "4h"));
    expect(text).toContain("Historique trop court pour lire une tendance en 4 heures (2 bougies)");
    expect(text.match(/\[Indisponible\]/g)).toHaveLength(5);
    expect(text).toContain("Il manque 1 bougie");
  });

  it("never shows a hole or gives advice", () => {
    const hours = lifelikeHours(900);
    const prefixes = ramp(0, 900, 300).map((length) => sliceByIndex(hours, 0, length));
    for (const series of [...prefixes, frozenSeries(300)]) {
      expect(read(series)).not.toMatch(/NaN|undefined|null|—|∞| {2}|achetez|vendez|devrait/i);
    }
  });
});

describe.skipIf(!hasSharedData)("a reading of real candles", () => {
  it("describes Bitcoin's fall of June 2026", () => {
    const text = read(sharedSeries("BTC-USDT_1d.csv"));
    expect(text).toContain("Forte tendance baissière en journalier, RSI en survente");
    expect(text).toContain("RSI 14 à 15,6");
    expect(text).toContain("ATR 14 : 2 530,25 USDT");
  });

  it("keeps the digits of a tiny price", () => {
    expect(read(sharedSeries("SHIB-USDT_1d.csv"))).toContain("ATR 14 : 0,000002958 USDT");
  });
});
