import { describe, expect, it } from "vitest";
import { fates, netAmounts, read, story, tryReading, waitingOf } from "./books";
import { oneSecond, SAMPLES } from "./samples";

const EXPECTED: Record<
  keyof typeof SAMPLES,
  { format: string; story: string[]; fates?: string[] }
> = {
  binanceStatement: {
    format: "binance-statement",
    story: [
      "2024-03-14 09:00:00 deposit +2000 EUR",
      "2024-03-14 09:05:10 buy -900.75 EUR +0.015 BTC fee 0.000015 BTC",
      "2024-03-15 10:00:01 swap -0.002 BTC +0.04 ETH",
      "2024-03-17 01:00:00 reward +0.00000125 ETH",
      "2024-03-18 12:00:00 withdrawal -0.003 BTC",
    ],
    fates: ["11 internal-move"],
  },
  binanceTrades: {
    format: "binance-trades",
    story: [
      "2024-03-14 09:00:00 swap -10.05 USDT +20.1 1INCH fee 0.0201 1INCH",
      "2024-03-15 09:00:00 sell -0.02 BTC +1220 EUR fee 0.0015 BNB",
    ],
  },
  binanceFrenchTrades: {
    format: "binance-trades",
    story: ["2025-07-14 10:00:00 swap -500 USDC +0.2 ETH fee 0.0002 ETH"],
  },
  binanceOldTrades: {
    format: "binance-trades",
    story: ["2019-05-20 08:00:00 swap -250 XRP +0.4 ETH fee 0.0004 ETH"],
  },
  binanceOrders: {
    format: "binance-orders",
    story: [
      "2020-06-15 12:00:00 buy -200 EUR +1 ETH fee 0.001 ETH",
      "2020-06-15 12:30:00 buy -100 EUR +0.5 ETH fee 0.004 BNB",
    ],
    fates: ["2 order-summary", "3 not-data", "6 not-completed"],
  },
  krakenLedgers: {
    format: "kraken-ledgers",
    story: [
      "2022-04-14 08:03:00 deposit +500 EUR",
      "2022-04-15 09:00:00 buy -200 EUR +12.5 DOT fee 0.52 EUR",
      "2022-04-20 02:00:00 reward +0.02 DOT",
      "2022-04-21 10:00:00 withdrawal -2.45 DOT fee 0.05 DOT",
    ],
    fates: ["2 repeated-by-exchange", "6 internal-move", "7 internal-move"],
  },
  krakenTrades: {
    format: "kraken-trades",
    story: [
      "2022-04-15 09:00:00 buy -280 EUR +0.1 ETH fee 0.448 EUR",
      "2022-04-16 09:00:00 sell -100 DOGE +14 USD fee 0.0364 USD",
    ],
  },
  coinbase: {
    format: "coinbase",
    story: [
      "2025-02-14 10:00:00 buy -1000 EUR +0.5 ETH fee 14.9 EUR",
      "2025-02-15 10:00:00 swap -0.1 ETH +1030.5 1INCH worth 210 EUR",
      "2025-02-16 10:00:00 swap -0.2 ETH +0.01 BTC fee 0.00005 BTC worth 440 EUR",
      "2025-02-18 10:00:00 reward +0.0001 ETH worth 0.22 EUR",
      "2025-02-19 10:00:00 withdrawal -0.05 ETH worth 110 EUR",
    ],
    fates: ["5 internal-move"],
  },
  oldCoinbase: {
    format: "coinbase",
    story: ["2020-05-14 10:00:00 sell -0.1 BTC +700 GBP fee 10.43 GBP"],
  },
  bitpanda: {
    format: "bitpanda",
    story: [
      "2023-06-14 08:00:00 deposit +101.8 EUR fee 1.8 EUR",
      "2023-06-15 08:00:00 buy -24.75 EUR +4000000.5 SHIB fee 0.25 EUR",
      "2023-06-17 08:00:00 withdrawal -3000000 SHIB fee 500000 SHIB",
    ],
    fates: ["4 not-crypto"],
  },
  bitvavo: {
    format: "bitvavo",
    story: [
      "2024-07-14 10:00:00 buy -249.5 EUR +2 SOL fee 0.62 EUR",
      "2024-12-14 11:00:00 sell -1 SOL +200 EUR fee 0.5 EUR",
      "2024-12-15 11:00:00 withdrawal -0.99 SOL fee 0.01 SOL",
    ],
    fates: ["5 not-completed"],
  },
  cryptocom: {
    format: "cryptocom",
    story: [
      "2023-01-14 10:00:00 buy -99.9 EUR +300 ADA",
      "2023-01-15 10:00:00 swap -150 ADA +9.5 DOT worth 50.1 EUR",
      "2023-01-17 10:00:00 swap -0.5 DOT +30 CRO worth 3 EUR",
      "2023-01-17 10:00:00 swap -3 ADA +10 CRO worth 1 EUR",
      "2023-01-18 10:00:00 spend -100 ADA worth 33 EUR",
    ],
    fates: ["4 internal-move"],
  },
  revolut: {
    format: "revolut",
    story: [
      "2024-01-14 14:30:00 buy -1000 EUR +0.025 BTC fee 14.9 EUR",
      "2024-07-14 07:00:00 sell -0.01 BTC +600 CHF fee 5.94 CHF",
      "2024-07-14 22:10:00 reward +0.00002 ETH",
    ],
  },
  coinhouse: {
    format: "coinhouse",
    story: [
      "2025-02-01 08:00:00 fee fee 9.9 EUR",
      "2025-02-02 09:00:00 buy -497 EUR +515 USDC fee 3 EUR",
      "2025-02-03 10:00:00 swap -99 USDC +0.5 SOL fee 1 USDC worth 96 EUR",
    ],
  },
  koinly: {
    format: "koinly",
    story: [
      "2024-01-14 10:00:00 buy -1000.5 EUR +0.025 BTC fee 2.5 EUR",
      "2024-02-14 10:00:00 swap -0.01 BTC +0.2 ETH worth 480 EUR",
      "2024-03-14 10:00:00 reward +0.001 ETH worth 3.5 EUR",
      "2024-04-14 10:00:00 withdrawal -0.005 BTC fee 0.0001 BTC",
      "2024-05-14 10:00:00 gift -0.05 ETH",
    ],
  },
};

it.each(Object.keys(SAMPLES) as (keyof typeof SAMPLES)[])("reads %s", (name) => {
  const reading = read(SAMPLES[name]);
  expect({ format: reading.format, story: story(reading), fates: fates(reading) }).toEqual({
    fates: [],
    ...EXPECTED[name],
  });
});

const withoutTime = (text: string) => story(read(text)).map((line) => line.slice(20));
const under = (sample: string, ...rows: string[]) => [sample.split("\n")[0], ...rows].join("\n");

describe("Binance", () => {
  it("reads the newer header, whose years have two digits, and says which zone it assumed", () => {
    const file =
      "User ID,Time,Account,Operation,Coin,Change,Remark\n7,24-07-25 21:30:41,Spot,Deposit,BTC,1,";
    expect(read(file).timeZone).toBe("UTC");
    expect(story(read(file))).toEqual(["2024-07-25 21:30:41 deposit +1 BTC"]);
    expect(story(read(file, { timeZone: "Europe/Paris" }))).toEqual([
      "2024-07-25 19:30:41 deposit +1 BTC",
    ]);
  });

  it("trusts the zone in a header over the member's", () => {
    const file = SAMPLES.binanceOldTrades.replace("(UTC)", "(UTC+2)");
    const reading = read(file, { timeZone: "Asia/Tokyo" });
    expect([reading.timeZone, story(reading)[0]?.slice(0, 19)]).toEqual([
      null,
      "2019-05-20 06:00:00",
    ]);
  });

  it("rejects an unknown operation and a futures row by name", () => {
    const file = `${oneSecond("Moon Lottery,BTC,1")}\n7,2024-03-14 09:00:00,USD-M Futures,Fee,USDT,-1,`;
    expect(read(file).rejected).toEqual([
      { line: 2, reason: "unknown-operation", column: "Operation", value: "Moon Lottery" },
      { line: 3, reason: "derivatives", column: "Account", value: "USD-M Futures" },
    ]);
  });

  it("refuses a history of futures", () => {
    const file =
      "Date(UTC),Symbol,Side,Price,Quantity,Amount,Fee,Fee Coin,Realized Profit,Quote Asset";
    expect(tryReading(file)).toEqual({
      outcome: "refused",
      reason: "futures",
      exchange: "Binance",
    });
  });

  it("pairs two coins bought in one second by the price that their fills share", () => {
    const rows = [
      "Buy,EUR,-70",
      "Buy,EUR,-30",
      "Buy,EUR,-60.1",
      "Buy,ETH,0.01",
      "Buy,ETH,0.02",
      "Buy,BTC,0.001",
    ];
    expect(withoutTime(oneSecond(...rows))).toEqual([
      "buy -70 EUR +0.001 BTC",
      "buy -90.1 EUR +0.03 ETH",
    ]);
  });

  it("does not guess when nothing says which amount bought which coin", () => {
    const reading = read(oneSecond("Buy,EUR,-70", "Buy,EUR,-30", "Buy,ETH,0.01", "Buy,BTC,0.001"));
    expect(story(reading)).toEqual([]);
    expect(waitingOf(reading).map(({ reason }) => reason)).toEqual(Array(4).fill("ambiguous"));
  });

  it("tells a sale from a purchase in the same second", () => {
    const rows = [
      "Transaction Sold,SOL,-1",
      "Transaction Revenue,USDC,150",
      "Transaction Spend,USDC,-149",
      "Transaction Buy,ADA,300",
      "Transaction Fee,ADA,-0.3",
      "Transaction Fee,BNB,-0.001",
    ];
    expect(withoutTime(oneSecond(...rows))).toEqual([
      "fee fee 0.001 BNB",
      "swap -1 SOL +150 USDC",
      "swap -149 USDC +300 ADA fee 0.3 ADA",
    ]);
  });

  it("pairs dust by its remark", () => {
    const rows = [
      "ADA,-0.5,ADA to BNB",
      "BNB,0.0004,ADA to BNB",
      "DOT,-0.01,DOT to BNB",
      "BNB,0.0001,DOT to BNB",
    ];
    const file = under(
      SAMPLES.binanceStatement,
      ...rows.map((row) => `7,2024-03-14 09:00:00,Spot,Small Assets Exchange BNB,${row}`),
    );
    expect(withoutTime(file)).toEqual(["swap -0.01 DOT +0.0001 BNB", "swap -0.5 ADA +0.0004 BNB"]);
  });

  it("keeps LDO, and counts LDBTC as bitcoin", () => {
    expect(netAmounts(read(oneSecond("Deposit,LDO,5", "Savings Interest,LDBTC,0.1")))).toEqual({
      LDO: "5",
      BTC: "0.1",
    });
  });

  it("rejects the halves of an order that was cut from its fills", () => {
    const [header, order, subheader, first, second] = SAMPLES.binanceOrders.split("\n");
    expect(fates(read([header, order, subheader, first].join("\n")))).toEqual([
      "2 missing-fills",
      "3 not-data",
    ]);
    expect(fates(read([header, second].join("\n")))).toEqual(["2 fill-without-order"]);
  });
});

describe("Kraken", () => {
  it("ends on the balances that the file states", () => {
    const reading = read(SAMPLES.krakenLedgers);
    expect(netAmounts(reading)).toEqual({ EUR: "299.48", DOT: "10.02" });
    expect(reading.balances).toEqual({ checkedRows: 4, gaps: [] });
  });

  it("tells a deposit from its announcement by its balance, when no row has an id", () => {
    const file = (balance: string) => `txid,refid,time,type,subtype,aclass,asset,amount,fee,balance
,R1,2024-01-01 10:00:00,deposit,,currency,DOT,10,0,
,R1,2024-01-01 10:05:00,deposit,,currency,DOT,10,0,${balance}`;
    expect(story(read(file("10")))).toEqual(["2024-01-01 10:05:00 deposit +10 DOT"]);
    expect(fates(read(file("")))).toEqual(["2 empty-cell", "3 empty-cell"]);
  });

  it("shows where a row is missing", () => {
    const { balances } = read(SAMPLES.krakenLedgers.replace(/LD,.*\n/, ""));
    expect(balances?.gaps).toEqual([{ line: 8, asset: "DOT", stated: "0", expected: "10" }]);
  });

  it("reads the newest columns, and gives back the fee of a cancelled withdrawal", () => {
    const file = `txid,refid,time,type,subtype,aclass,subclass,asset,wallet,amount,fee,balance,amountusd,feeusd,balanceusd,feecurrency
LA,RA,2026-01-14 10:00:00,earn,reward,currency,crypto,SOL03.S,earn / bonded,0.2,0.05,1.15,30,7.5,172.5,SOL
LB,RB,2026-01-15 10:00:00,withdrawal,,currency,crypto,XXBT,spot / main,0.1,-0.0002,0.1002,,,,`;
    expect(withoutTime(file)).toEqual([
      "reward +0.2 SOL fee 0.05 SOL worth 30 USD",
      "deposit +0.1002 BTC",
    ]);
  });

  it("counts once a row that two pasted exports both hold", () => {
    const reading = read(`${SAMPLES.krakenTrades}\n${SAMPLES.krakenTrades}`);
    expect(fates(reading)).toEqual(["4 not-data", "5 repeated-row", "6 repeated-row"]);
  });

  it("rejects a trade on margin", () => {
    const row = "TC,OC,XXBTZEUR,2022-04-15 09:00:00,buy,limit,40000,400,1,0.01,80,,LA";
    expect(fates(read(under(SAMPLES.krakenTrades, row)))).toEqual(["2 derivatives"]);
  });
});

describe("Coinbase", () => {
  const convert = (asset: string, note: string) =>
    `x,2025-02-15 10:00:00 UTC,Convert,${asset},EUR,€1,€206,€210,€4,${note}`;

  it("counts once a conversion that has a row for each coin", () => {
    const note = "Converted 0.1 ETH to 210 USDC";
    const file = under(SAMPLES.coinbase, convert("ETH,-0.1", note), convert("USDC,210", note));
    expect(netAmounts(read(file))).toEqual({ ETH: "-0.1", USDC: "210" });
  });

  it("reads a note in French, and rejects one without amounts", () => {
    const file = under(
      SAMPLES.coinbase,
      convert("ETH,0.1", '"0,1 ETH convertis en 1,234 SOL"'),
      convert("ETH,0.1", "Converti"),
    );
    expect([netAmounts(read(file)), fates(read(file))]).toEqual([
      { ETH: "-0.1", SOL: "1.234" },
      ["3 unreadable-conversion"],
    ]);
  });
});

it("finds Bitpanda's header under any number of lines, and keeps none of them", () => {
  for (const count of [0, 1, 6, 9]) {
    const reading = read('"Camille Martin, 1990-01-01"\n'.repeat(count) + SAMPLES.bitpanda);
    expect(story(reading)).toEqual(EXPECTED.bitpanda.story);
    expect(JSON.stringify(reading)).not.toContain("Camille");
  }
});

it("takes a fee in the coin sent out of the balance once", () => {
  expect(netAmounts(read(SAMPLES.bitvavo))).toEqual({ SOL: "0", EUR: "-50.62" });
  expect(netAmounts(read(SAMPLES.koinly)).BTC).toBe("0.0099");
});

it("rejects a withdrawal that is smaller than the fee inside it", () => {
  expect(fates(read(SAMPLES.bitvavo.replace("SOL,0.01", "SOL,2")))).toContain(
    "4 inconsistent-amounts",
  );
});

it("checks Coinhouse's balances, and joins a delisting to the migration that follows", () => {
  expect(read(SAMPLES.coinhouse).balances).toEqual({ checkedRows: 1, gaps: [] });
  const file = under(
    SAMPLES.coinhouse,
    "aa,22/09/2025 23:00:00,Migration,24000,sky,0.06,1440,0.0,0.0,0.0,24000,Portefeuille",
    "bb,22/09/2025 14:00:00,Echange Delisting,-1,mkr,1450,-1450,0.0,0.0,0.0,0,Portefeuille",
  );
  expect(withoutTime(file)).toEqual(["swap -1 MKR +24000 SKY worth 1440 EUR"]);
});

it("reads Koinly's Tag for Label, and rejects a label that it does not know or that the amounts contradict", () => {
  const file = SAMPLES.koinly
    .replace("Label", "Tag")
    .replace("staking", "lottery")
    .replace("gift", "reward");
  expect(fates(read(file))).toEqual(["4 unknown-operation", "6 inconsistent-amounts"]);
});
