import { beforeAll, describe, expect, it } from "vitest";
import { loadHistory } from "../../cli/markets/load-history";
import { REFERENCE_OUTPUTS } from "../domain/indicators/reference-outputs";
import { createKey, register } from "../support/accounts";
import { readPages } from "../support/api";
import { hasSharedData, readSharedData, sharedDataPath } from "../support/shared-data";
import { useSite } from "../support/site";

function readTable(...path) {
  const [header, ...lines] = readSharedData(...path)
    .toString()
    .trim()
    .split(/\r?\n/);
  return { columns: header.split(","), lines: lines.map((line) => line.split(",")) };
}

describe.skipIf(!hasSharedData)("the API on real candles", () => {
  const site = useSite();
  let key: string;
  const series = async (call) => (await readPages(site, key, `/markets/${call}?limit=2000`)).flat();

  beforeAll(async () => {
    const names = ["BTC-USDT_1d.csv", "BTC-USDT_1h.csv", "SHIB-USDT_1d.csv"];
    await loadHistory(
      await site.system(),
      names.map((name) => sharedDataPath("candles", name)),
      () => {},
    );
    key = await createKey(await register(site));
  });

  it("gives back the file's candles unchanged", async () => {
    const { lines } = readTable("candles", "BTC-USDT_1d.csv");
    expect((await series("BTC-USDT/candles")).map(Object.values)).toEqual(
      lines.map(([time, ...values]) => [time, ...values.map(Number)]),
    );
  });

  it.each(["BTC-USDT", "SHIB-USDT"])("matches TA-Lib on %s within 1e-9", async (symbol) => {
    const { columns, lines } = readTable("reference", `indicators_${symbol}_1d.csv`);
    expect(columns.length).toBeGreaterThan(13);
    for (const [position, column] of [...columns.entries()].slice(1)) {
      const [name, output] = REFERENCE_OUTPUTS[column];
      const actual = await series(`${symbol}/indicators/${name}`);
      const known = lines.filter((line) => line[position] !== "");
      const expected = known.map((line) => Number(line[position]));
      const errors = expected.map((value, i) => Math.abs(actual[i][output] - value));
      expect(
        actual.map(({ time }) => time),
        column,
      ).toEqual(known.map(([time]) => time));
      expect(Math.max(...errors) / Math.max(...expected.map(Math.abs)), column).toBeLessThan(1e-9);
    }
  });
});
