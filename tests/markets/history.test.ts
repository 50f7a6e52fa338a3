import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { fromRoot } from "../../cli/launch/paths.js";
import { loadHistory } from "../../cli/markets/load-history";
import { seriesOf } from "../domain/sample-series";
import { rows } from "../support/accounts";
import { runVigie } from "../support/command";
import { temporaryFolder } from "../support/folders";
import { toCsv } from "../support/markets";
import { useSite } from "../support/site";

const FIXTURES = fromRoot("tests/fixtures/history");
const GOOD = toCsv(seriesOf([10, 11, 12]));
const BAD_THIRD_LINE = GOOD.replace(",11,10\n", ",onze,10\n");

function folderOf(files) {
  const folder = temporaryFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

describe("loading", () => {
  const site = useSite();

  async function load(...paths) {
    const lines = [];
    const warnings = await loadHistory(await site.system(), paths, (line) => lines.push(line));
    return { printed: lines.join("\n"), warnings: warnings.join("\n") };
  }

  async function daily(symbol) {
    const sql = `select source, analysis ->> 'candles' as candles, analysis ->> 'close' as close
      from market_series where symbol = ? and timeframe = '1d'`;
    return (await rows(site, sql, symbol))[0];
  }

  it("merges Binance's months, zipped or not, from nested folders", async () => {
    const month = (name) => readFileSync(join(FIXTURES, `BTCUSDT-1d-${name}.csv`));
    const { printed } = await load(
      folderOf({
        "2024/SOLUSDT-1d-2024-01.zip": zipSync({ "SOLUSDT-1d-2024-01.csv": month("2024-01") }),
        "2025/SOLUSDT-1d-2025-01.csv": month("2025-01"),
        "notes.md": "",
        ".DS_Store": "",
      }),
    );
    expect(await daily("SOL-USDT")).toMatchObject({ source: "binance-file", candles: 12 });
    expect(printed).toContain("notes.md ignoré");
    expect(printed).toContain("2 loaded, 0 unchanged, 1 skipped, 0 refused");
  });

  it("takes Kraken's layout and the ECB's rates", async () => {
    await load(join(FIXTURES, "XBTUSD_1440.csv"), join(FIXTURES, "EUR-USD_ecb.csv"));
    expect(await daily("BTC-USD")).toMatchObject({ source: "kraken-file", candles: 6 });
    expect(await rows(site, "select source, count(*) as n from euro_rates")).toEqual([
      { source: "ecb", n: 4 },
    ]);
  });

  it("skips a file until it changes", async () => {
    const folder = folderOf({ "ETH-USDT_1d.csv": GOOD });
    await load(folder);
    expect((await load(folder)).printed).toContain("0 loaded, 1 unchanged");
    writeFileSync(join(folder, "ETH-USDT_1d.csv"), toCsv(seriesOf([10, 11, 12, 13])));
    await load(folder);
    expect(await daily("ETH-USDT")).toMatchObject({ candles: 4, close: 13 });
  });

  it("warns of a bad row or a broken archive every time, and stores none of it", async () => {
    const folder = folderOf({
      "both.zip": zipSync({
        "ADA-USDT_1d.csv": Buffer.from(GOOD),
        "XRP-USDT_1d.csv": Buffer.from(BAD_THIRD_LINE),
      }),
      "cut.zip": "PK",
    });
    for (const { warnings } of [await load(folder), await load(folder)]) {
      expect(warnings).toContain("both.zip/XRP-USDT_1d.csv, ligne 3 : « onze »");
      expect(warnings).toContain("cut.zip : le fichier est illisible");
    }
    expect(await daily("ADA-USDT")).toBeDefined();
    expect(await daily("XRP-USDT")).toBeUndefined();
  });
});

describe("vigie start --history", () => {
  it.each([
    [{}, "There is no file to read"],
    [{ "prix.csv": GOOD }, "prix.csv ignoré"],
    [{ "BTC-USDT_1d.csv": BAD_THIRD_LINE }, "BTC-USDT_1d.csv, ligne 3"],
  ])("ends with one line when nothing is usable (%#)", async (files, cause) => {
    const vigie = await runVigie(["start", "--history", folderOf(files)]);
    expect(await vigie.exited).toBe(1);
    expect(vigie.output.stderr).toMatch(/^vigie: --history: nothing could be loaded\..*\n$/);
    expect(vigie.output.stderr).toContain(cause);
  });

  it("serves what is good, names what is not, and never simulates in that database", async () => {
    const folder = folderOf({ "ETH-USDT_1d.csv": BAD_THIRD_LINE });
    cpSync(FIXTURES, folder, { recursive: true });
    const env = { DATA_DIR: temporaryFolder() };
    const real = await runVigie(["start", "--history", folder], { env });
    await real.ready();
    await real.stop();
    expect(real.output.stdout).toContain("BTC-USDT_1d.csv: 6 candles");
    expect(real.output.stderr).toMatch(/^WARNING.*\n {2}ETH-USDT_1d.csv, ligne 3/);

    const simulated = await runVigie(["start"], { env });
    expect(await simulated.exited).toBe(1);
    expect(simulated.output.stderr).toMatch(/^vigie: .* holds real prices\. Pass --history.*\n$/);
  });
});
