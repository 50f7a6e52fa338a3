import { describe, expect, it } from "vitest";
import { CRASH_IDS, replayCrash } from "~/domain/risk/crashes";
import { measureMarketRisk } from "~/domain/risk/measure";
import { hasSharedData, readSharedData } from "../../support/shared-data";

/** Printed by numpy_reference.py. */
const NUMPY = {
  volatility: [0.49318368225450365],
  drawdown: [0.4057040078396611, 0.3354706074497159],
  valueAtRisk: [0.040084456004152766, 0.069182326330627],
  expectedShortfall: [0.05742749383917755, 0.08867092053223163],
  correlations: [
    0.815578027405349, 0.7998924030402272, 0.8031731268292043, 0.7909622456986423,
    0.8593654434659768, 0.8055042096124054,
  ],
  "2020-03": [0.9, -0.3980324494078369, -0.2560947923366984],
  "2021-05": [1.0, -0.3078915333034764, -0.20833841524474384],
  "2022-11": [1.0, -0.27313105384591785, -0.18984304690564535],
};

const COINS = { BTC: 5000, ETH: 2500, SOL: 1000, DOGE: 500 };
const POSITIONS = [
  ...Object.entries(COINS).map(([asset, value]) => ({ asset, value, isCash: false })),
  { asset: "USD", value: 1000, isCash: true },
];

function readCloses() {
  const closes = new Map<string, number>();
  for (const asset of Object.keys(COINS)) {
    for (const line of String(readSharedData("candles", `${asset}-USDT_1d.csv`)).split("\n")) {
      const [time = "", , , , close] = line.split(",");
      closes.set(`${asset} ${Date.parse(time.slice(0, 10))}`, Number(close));
    }
  }
  return (asset: string, dayMs: number) =>
    asset === "USD" ? 1 : (closes.get(`${asset} ${dayMs}`) ?? null);
}

function near(figures: number[]) {
  return figures.map((figure) => expect.closeTo(figure, 12));
}

describe.skipIf(!hasSharedData)("against NumPy, on real candles", () => {
  it("measures the year 2025", () => {
    const risk = measureMarketRisk(POSITIONS, readCloses(), Date.UTC(2025, 11, 31));
    expect(risk?.basis).toMatchObject({ returnCount: 365, measuredShare: 1 });
    expect([risk?.volatility.yearly]).toEqual(near(NUMPY.volatility));
    expect([risk?.drawdown.deepest, risk?.drawdown.current]).toEqual(near(NUMPY.drawdown));
    expect(risk?.tails.map((tail) => tail.valueAtRisk)).toEqual(near(NUMPY.valueAtRisk));
    expect(risk?.tails.map((tail) => tail.expectedShortfall)).toEqual(
      near(NUMPY.expectedShortfall),
    );
    const aboveDiagonal = risk?.correlations.matrix.flatMap((row, index) => row.slice(index + 1));
    expect(aboveDiagonal).toEqual(near(NUMPY.correlations));
  });

  it.each(CRASH_IDS)("replays %s", (id) => {
    const { coveredShare, outcome, leftOut } = replayCrash(id, POSITIONS, readCloses());
    expect([coveredShare, outcome?.worstChange, outcome?.finalChange]).toEqual(near(NUMPY[id]));
    expect(leftOut).toEqual(id === "2020-03" ? ["SOL"] : []);
  });
});
