import { describe, expect, it } from "vitest";
import { hasSharedData, listSharedData, readSharedData } from "../../support/shared-data";
import { importAll, keysOf, netAmounts, read, story, tryReading, waitingOf } from "./books";

const BITVAVO =
  "ETH 0.0107676, EUR 0, BTC 0.00072401, XLM 0, USDT -0.000000000000003, ADA 0.361357";

/**
 * Rows in all, ignored, rejected and waiting; then the net amounts, summed from the files' own
 * columns without the reader.
 */
const EXPORTS: Record<string, [number, number, number, number, string]> = {
  "binance/orders-nested_everytrade.csv": [
    7,
    4,
    0,
    0,
    "BTC -0.0993, USDT 572.53223199, BNB -0.07130244",
  ],
  "binance/statement-2021_cointaxman.csv": [
    11,
    0,
    0,
    5,
    "BNB -0.0000301, STRAX 14.35, USDT -23.26709",
  ],
  "binance/statement-many-operations_everytrade.csv": [
    127,
    13,
    0,
    16,
    `EUR -209.72658148, USDT -5201.55423682, SOL 0.00402, BETH 0.00119837, ETH 4477.33471559,
     LTC -71.373, BTC -5896.73967074, BNB -0.01274162, DOGE 481.584, USDC 7524.81470366,
     UST -1557.71867805, RUNE 14513.3168943, SHIB 4319891.78, BUSD 226.27251519, CZK 0,
     DOT 0.00044214, KSM 0.1828353, REEF 27.07578576, ADA -19.97412211, NEAR 0`,
  ],
  "binance/statement_rotki.csv": [
    230,
    15,
    6,
    1,
    `BNB 0.490421142603200004, EUR 1607.3800994, AXS 1.19592356, ETH 32.5047459600000001,
     BETH 0.036004615, DAR -336.384852945, IOTA 1695.618, BTC 0.05387570304439999,
     SOL -1.072200335, USDT 3971.35958, KNC -0.16, MATIC 140.1195606, BUSD -120.39988238,
     SUI 0.0080696, USDC -2641, HIGH 2009.666322, ZRX -25596.06`,
  ],
  "binance/trades-old-semicolon_everytrade.csv": [2, 0, 0, 0, "LTC 0.64839, BTC -0.00482118"],
  "binance/trades-pair-side_everytrade.csv": [
    5,
    0,
    0,
    0,
    "ADA 0, BTC -1250.001, SOL 0.48, USDT -72.4179, 1INCH 5.1, BNB -0.50012401, BUSD 50",
  ],
  "bitpanda/2022_veeso.csv": [
    12,
    2,
    0,
    0,
    "EUR 1996.91, BTC -0.0371665, BEST 0.00869699, ETH -0.35005224",
  ],
  "bitvavo/2023-13col_ghostfolio.csv": [34, 0, 1, 0, BITVAVO],
  "bitvavo/2024-15col_ghostfolio.csv": [34, 0, 1, 0, BITVAVO],
  "bitvavo/Kauf01_portfolio-performance.csv": [1, 0, 0, 0, "BTC 0.005, EUR -200.5"],
  "bitvavo/KryptoAuszahlung01_portfolio-performance.csv": [1, 0, 0, 0, "BTC -0.01"],
  "bitvavo/Verkauf01_portfolio-performance.csv": [1, 0, 0, 0, "BTC -0.005, EUR 204.49"],
  "coinbase/2018_mathieugilbert.csv": [2, 0, 0, 0, "BTC 0.25306077, ETH 2.74751693, CAD -2000"],
  "coinbase/2020-eur-columns_everytrade.csv": [
    3,
    0,
    0,
    0,
    "BTC -0.12476021, EUR -63.26, ETH 4.7987194",
  ],
  "coinbase/2023-disclaimer_magicbeans.csv": [6, 0, 0, 0, "BTC 0.385, USD -3300.04"],
  "coinbase/2024-id-titlelines_everytrade.csv": [3, 0, 0, 0, "SOL 0.0358133407425, EUR 0.1901"],
  "coinbase/2025-id_ghostfolio.csv": [
    8,
    1,
    0,
    0,
    "ETH 0.000060487912, BTC -0.00029567, XRP 156.145683, EUR -70, USD -70",
  ],
  "cryptocom/2020_rotki.csv": [
    48,
    15,
    0,
    0,
    `CRO 3398.150101671670431259, UNI -1.3387887, DOT -0.6295092, DAI -0.00050680380674961,
     ETH 9.16807429600007045, MCO -50, EUR -128.98, DOGE -750, USD -15, BTC 0.003, SOL 10`,
  ],
  "cryptocom/2025_ghostfolio.csv": [
    65,
    3,
    0,
    0,
    `CRO -11791.0203683, USDC 234.306749, USDT -795.068191, EGLD -4.15, ETHW -0.67, XRP 3059.220008,
     BTC 0.01152324, AVAX 5, SOL 3.3`,
  ],
  "cryptocom/special-events_rotki.csv": [
    16,
    2,
    0,
    0,
    "CRO 1.4322, MCO 0.4, BTC 0.0201, ETC -0.76, AXS 0.00356292, USDC -12.94",
  ],
  "kraken/ledgers-2021_cointaxman.csv": [10, 1, 0, 0, "EUR 1, BTC 0.03436993, USDC 0"],
  "kraken/ledgers-subclass-wallet_gwr94.csv": [3, 0, 0, 0, "GBP 0, USDT 130.45751633"],
  "kraken/ledgers-subclass-wallet_raccoin.csv": [
    10,
    0,
    0,
    0,
    "EUR 4009.7777, BTC 0.5001, ETH -0.505, DOT 0.125",
  ],
  "kraken/trades-2019_everytrade.csv": [2, 0, 0, 0, "BTC -0.00027, USD 0.90365"],
  "kraken/trades-2021_cointaxman.csv": [3, 0, 0, 0, "EUR -999.99996, BTC 0.03439189, USDC 0"],
  "kraken/trades-aclass_raccoin.csv": [
    5,
    0,
    1,
    0,
    "DOT 10, USD -75.0195, ETH 0.1, EUR -205.2795, BTC 0",
  ],
  "revolut/crypto-locales_everytrade.csv": [
    9,
    0,
    0,
    0,
    "XRP 1998.8843, BTC -0.06050061, USD 1663.53, EUR 8, CZK -71765.31",
  ],
  "revolut/crypto_ghostfolio.csv": [
    13,
    1,
    0,
    0,
    "BTC 0.00163011, SEK -159.01, EUR -20.38, ETH 0.00442906, USD -10.24",
  ],
};
const FUTURES = "binance/futures-trades_buzik.xlsx";

describe.skipIf(!hasSharedData)("real exports", () => {
  const open = (name: string) => readSharedData("exports", name);

  it("are all listed here", () => {
    const names = listSharedData("exports").flatMap((folder) =>
      listSharedData(`exports/${folder}`).map((name) => `${folder}/${name}`),
    );
    expect(names.sort()).toEqual([...Object.keys(EXPORTS), FUTURES].sort());
  });

  it.each(Object.entries(EXPORTS))(
    "%s has every row accounted for",
    (name, [rows, ignored, rejected, waiting, net]) => {
      const reading = read(open(name), { dateOrder: "month-first" });
      const counts = [
        reading.rowCount,
        reading.ignored.length,
        reading.rejected.length,
        waitingOf(reading).length,
      ];
      expect(counts).toEqual([rows, ignored, rejected, waiting]);
      expect(netAmounts(reading)).toEqual(
        Object.fromEntries(net.split(/,\s+/).map((amount) => amount.split(" "))),
      );
    },
  );

  it("refuses the workbook of futures by name", () => {
    expect(tryReading(open(FUTURES))).toEqual({
      outcome: "refused",
      reason: "futures",
      exchange: "Binance",
    });
  });

  it("finds the fee that one Kraken file leaves out of its balance", () => {
    expect(read(open("kraken/ledgers-subclass-wallet_raccoin.csv")).balances?.gaps).toEqual([
      { line: 2, asset: "EUR", stated: "4014.7777", expected: "4009.7777" },
    ]);
  });

  it("gives Bitvavo's two layouts the same keys", () => {
    const [old, recent] = ["2023-13col", "2024-15col"].map((name) =>
      keysOf(read(open(`bitvavo/${name}_ghostfolio.csv`))),
    );
    expect(old).toEqual(recent);
  });

  it("can cut a second of 93 Binance rows, some identical, at any row", () => {
    const [header = "", ...all] = open("binance/statement_rotki.csv").toString().split("\n");
    const rows = all.filter((row) => row.includes("2024-05-16"));
    const books = (...files: string[][]) =>
      story(importAll(...files.map((some) => [header, ...some].join("\n"))));
    expect(rows).toHaveLength(93);
    const whole = books(rows);
    for (let cut = 1; cut < rows.length; cut++)
      expect(books(rows.slice(0, cut), rows.slice(cut))).toEqual(whole);
  });
});
