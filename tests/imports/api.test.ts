import fc from "fast-check";
import { afterEach, beforeAll, describe, expect, it, vi } from "vitest";
import { MAX_FILE_BYTES, MAX_ROWS } from "~/domain/imports/limits";
import { readExport } from "~/domain/imports/read-export";
import { MAX_ENTRIES } from "~/domain/ledger/limits";
import { createKey, rows } from "../support/accounts";
import { hasSharedData, listSharedData, readSharedData } from "../support/shared-data";
import { useSite } from "../support/site";
import {
  binance,
  koinly,
  krakenLedgers,
  krakenTrades,
  newBooks,
  newTrader,
  type Trader,
} from "./books";

const site = useSite();
let trader: Trader;
beforeAll(async () => {
  trader = await newTrader(site);
});
// Each import replays all of its member's portfolios.
afterEach(async () => {
  for (const table of ["ledger_entries", "import_traces", "imports"])
    await rows(site, `delete from ${table}`);
  await rows(site, "delete from user_portfolios where not is_default");
});

const DEPOSIT = "2024-01-15 09:00:00,,,1000,EUR";
const BUY = "2024-01-16 10:00:00,400,EUR,0.01,BTC,1.5,EUR";
const SALE = "2024-03-20 11:00:00,0.004,BTC,250,EUR";

const PAID = "L1,T1,2024-01-16 10:00:00,trade,,currency,ZEUR,-400,1.5";
const GOT = "L2,T1,2024-01-16 10:00:00,trade,,currency,XXBT,0.01,0";
const TRADE = "T1,O1,XXBTZEUR,2024-01-16 10:00:00.4,buy,limit,40000,400,1.5,0.01,0";

describe("POST /portfolios/{id}/imports", () => {
  it("counts every row, and gives the change in each asset with its fees", async () => {
    const books = await newBooks(site, trader);
    const file = koinly(DEPOSIT, BUY, BUY, "2024-01-17 10:00:00,abc,EUR,1,ETH");
    const outcome = {
      format: "koinly",
      rows: { read: 4, imported: 3, duplicate: 0, ignored: 0, rejected: 1 },
      net: { BTC: "0.02", EUR: "197" },
    };
    expect(await books.send(file, "?dryRun=true")).toMatchObject(outcome);
    expect(await books.entries()).toEqual([]);
    expect(await books.send(file)).toMatchObject(outcome);

    const again = await books.send(file);
    expect([again.rows.imported, again.rows.duplicate, again.net]).toEqual([0, 3, {}]);
    expect(await books.entries()).toHaveLength(3);
  });

  it("reads times in the zone it is given, and flags the same file read in another", async () => {
    const books = await newBooks(site, trader);
    await books.send(koinly(BUY), "?timezone=Europe/Paris");
    expect(await books.entries()).toEqual([expect.stringContaining("2024-01-16T09:00:00")]);
    expect(await books.send(koinly(BUY))).toMatchObject({ rows: { duplicate: 1 }, lookalikes: 1 });
    expect((await books.post(koinly(BUY), "?timezone=Mars")).error.message).toContain("Mars");
  });

  it("answers 422 to an unknown or ambiguous file, and counts the failure without its content", async () => {
    const books = await newBooks(site, trader);
    expect((await books.post("quand,quoi,combien\n2024-01-16,secret,12")).status).toBe(422);
    expect(
      await rows(site, "select format, files from import_failures where reason = 'unknown-layout'"),
    ).toEqual([{ format: "unknown", files: 1 }]);

    const ambiguous = krakenTrades(TRADE.replace("2024-01-16", "09/04/2024"));
    expect(await books.post(ambiguous)).toMatchObject({
      status: 422,
      error: { message: expect.stringContaining("Ligne 2") },
    });
    await books.send(ambiguous, "?dateOrder=day-first");
    expect(await books.entries()).toEqual([expect.stringContaining("2024-04-09")]);
  });

  it("refuses a file past either limit, a read-only key, and someone else's portfolio", async () => {
    const books = await newBooks(site, trader);
    expect((await books.post(new Uint8Array(MAX_FILE_BYTES + 1))).status).toBe(413);
    expect((await books.post(koinly(DEPOSIT) + `\n${DEPOSIT}`.repeat(MAX_ROWS))).status).toBe(413);
    expect((await books.post(koinly(BUY), "", await createKey(trader))).status).toBe(403);
    expect((await books.post(koinly(BUY), "", (await newTrader(site)).key)).status).toBe(404);
    expect(await books.entries()).toEqual([]);
  });

  it("adds a file once when it is sent three times at once, and leaves nothing staged", async () => {
    const books = await newBooks(site, trader);
    const outcomes = await Promise.all([1, 2, 3].map(() => books.send(koinly(DEPOSIT, BUY, SALE))));
    expect(outcomes.map(({ rows }) => rows.imported).sort()).toEqual([0, 0, 3]);
    const stored = () =>
      rows(site, "select id from ledger_entries where portfolio_id = ?", books.id);
    await vi.waitFor(async () => expect(await stored()).toHaveLength(3));
  });

  it("adds nothing when a later slice cannot be written", async () => {
    const books = await newBooks(site, trader);
    site.expectErrors(/disk is full/);
    await rows(
      site,
      `create trigger full_disk before insert on ledger_entries when new.received_asset = 'LAST'
       begin select raise(abort, 'disk is full'); end`,
    );
    const file = koinly(...Array(3000).fill(DEPOSIT), "2024-02-01 09:00:00,,,1,LAST");
    expect((await books.post(file)).status).toBe(500);
    expect(await books.entries()).toEqual([]);
    await rows(site, "drop trigger full_disk");
    expect((await books.send(file)).rows.imported).toBe(3001);
  });
});

describe("the same trade from another layout", () => {
  it("is skipped unless asked for, and outlives the import that first told it", async () => {
    const books = await newBooks(site, trader);
    await books.send(krakenLedgers(PAID, GOT));
    const asked = await books.send(krakenTrades(TRADE), "?lookalikes=import&dryRun=true");
    expect(asked).toMatchObject({ rows: { imported: 1 }, lookalikes: 1 });
    expect(await books.send(krakenTrades(TRADE))).toMatchObject({
      rows: { duplicate: 1 },
      lookalikes: 1,
    });

    await books.undo(0);
    expect(await books.entries()).toHaveLength(1);
    await books.undo(0);
    expect(await books.entries()).toEqual([]);
  });

  it("is found when one layout lists the fills and the other their total", async () => {
    const books = await newBooks(site, trader);
    await books.send(koinly("2024-01-16 10:00:00,1000,EUR,0.025,BTC"));
    const second = "T2,O1,XXBTZEUR,2024-01-16 10:00:00.5,buy,limit,40000,600,0,0.015,0";
    const nextDay = TRADE.replace("T1", "T3").replace("01-16", "01-17");
    const outcome = await books.send(krakenTrades(TRADE, second, nextDay));
    expect(outcome).toMatchObject({ rows: { imported: 1, duplicate: 2 }, lookalikes: 2 });
  });

  it("is not seen in like amounts on two exchanges", async () => {
    const books = await newBooks(site, trader);
    await books.send(binance("1,2024-01-15 09:00:00,Spot,Deposit,EUR,1000"));
    const deposit = "L0,D1,2024-01-15 09:00:00,deposit,,currency,ZEUR,1000,0";
    expect((await books.send(krakenLedgers(deposit))).rows.imported).toBe(1);
  });
});

describe("undoing an import", () => {
  it("keeps the rows that a later, overlapping file had skipped", async () => {
    const [books, expected] = [await newBooks(site, trader), await newBooks(site, trader)];
    await books.send(koinly(DEPOSIT, BUY));
    await books.send(koinly(BUY, SALE));
    await expected.send(koinly(BUY, SALE));
    await books.undo(0);
    expect(await books.entries()).toEqual(await expected.entries());
  });

  it("unbooks a trade of which it held one half", async () => {
    const books = await newBooks(site, trader);
    expect((await books.send(krakenLedgers(PAID))).rows.rejected).toBe(1);
    expect((await books.send(krakenLedgers(GOT))).net).toEqual({ BTC: "0.01", EUR: "-401.5" });
    await books.undo(0);
    expect(await books.entries()).toEqual([]);
  });

  it("is refused to anyone else", async () => {
    const books = await newBooks(site, trader);
    await books.send(koinly(BUY));
    const [file] = await rows(site, "select id from imports where portfolio_id = ?", books.id);
    const { browser } = await newTrader(site);
    const page = await browser.post("/dashboard/portfolio-data/import", {
      intent: "undo-import",
      import_id: String(file?.id),
    });
    expect(page.text).toContain("Cet import n'existe pas");
    expect(await books.entries()).toHaveLength(1);
  });
});

describe("for any Binance statement", () => {
  const story = fc.array(
    fc.record({
      kind: fc.constantFrom("buy", "buy", "deposit", "reward"),
      size: fc.integer({ min: 1, max: 99 }),
    }),
    { minLength: 2, maxLength: 6 },
  );
  const statement = story.map((events) =>
    events.flatMap(({ kind, size }, index) => {
      const at = `1,2024-02-${13 + index} 08:00:00,Spot`;
      if (kind === "deposit") return [`${at},Deposit,EUR,${size}00`];
      if (kind === "reward") return [`${at},Simple Earn Flexible Interest,ETH,0.00${size}`];
      return [
        `${at},Transaction Spend,EUR,-${size}0`,
        `${at},Transaction Buy,ETH,0.${size}`,
        `${at},Transaction Fee,BNB,-0.000${size}`,
      ];
    }),
  );
  const cases = statement.chain((lines) =>
    fc.record({
      lines: fc.constant(lines),
      shuffled: fc.shuffledSubarray(lines, { minLength: lines.length }),
      cut: fc.integer({ min: 1, max: lines.length - 1 }),
      overlap: fc.nat(2),
    }),
  );
  const seeded = { seed: 20_240_213, numRuns: 8 };

  async function booksOf(...files: string[][]) {
    const books = await newBooks(site, trader);
    for (const lines of files) {
      const { read, ...fates } = (await books.send(binance(...lines))).rows;
      expect([read, Object.values<number>(fates).reduce((a, b) => a + b)]).toEqual([
        lines.length,
        lines.length,
      ]);
    }
    return books;
  }

  it("row order, a cut anywhere and a second import change nothing", () =>
    fc.assert(
      fc.asyncProperty(cases, async ({ lines, shuffled, cut, overlap }) => {
        const expected = await (await booksOf(lines)).entries();
        expect(expected.length).toBeGreaterThan(1);
        const halves = [shuffled.slice(0, cut + overlap), shuffled.slice(cut)];
        expect(await (await booksOf(shuffled, lines)).entries()).toEqual(expected);
        expect(await (await booksOf(...halves)).entries()).toEqual(expected);
      }),
      seeded,
    ));

  it("undoing either of two files leaves what the other gives alone", () =>
    fc.assert(
      fc.asyncProperty(cases, fc.nat(1), async ({ shuffled, cut, overlap }, undone) => {
        const halves = [shuffled.slice(0, cut + overlap), shuffled.slice(cut)];
        const books = await booksOf(...halves);
        await books.undo(undone);
        expect(await books.entries()).toEqual(
          await (await booksOf(halves[1 - undone] ?? [])).entries(),
        );
      }),
      seeded,
    ));
});

describe.skipIf(!hasSharedData)("real exports", () => {
  const paths = (hasSharedData ? listSharedData("exports") : []).flatMap((folder) =>
    listSharedData(`exports/${folder}`).map((name) => `${folder}/${name}`),
  );

  it.each(paths)(
    "%s: accounts for every row, adds nothing twice, and exports back",
    async (path) => {
      const [books, empty] = [await newBooks(site, trader), await newBooks(site, trader)];
      const file = new Uint8Array(readSharedData("exports", path));
      // No row of this one says whether the day or the month comes first.
      const dateOrder = path.includes("coinbase/2018") ? "month-first" : undefined;
      const query = `?dateOrder=${dateOrder ?? ""}`;
      const { status, data, error } = await books.post(file, query);
      if (path.includes("futures"))
        return expect([status, error.message]).toEqual([422, expect.stringContaining("futures")]);

      expect(error).toBeUndefined();
      const { read, imported, duplicate, ignored, rejected } = data.rows;
      const reading = readExport(file, { dateOrder });
      expect(reading).toMatchObject({ rowCount: read });
      expect([imported + ignored + rejected, duplicate]).toEqual([read, 0]);
      expect((await books.send(file, query)).rows).toEqual({
        ...data.rows,
        imported: 0,
        duplicate: imported,
      });

      const own = await books.exported();
      expect((await books.send(own)).rows).toMatchObject({ imported: 0, rejected: 0 });
      expect((await empty.send(own)).net).toEqual(data.net);
      expect(await empty.exported()).toBe(own);
    },
  );
});

describe("a file that a spreadsheet saved without its seconds", () => {
  const trade = (second: string, euros: number) => [
    `1,2024-01-16 10:00:${second},Spot,Transaction Spend,EUR,-${euros}`,
    `1,2024-01-16 10:00:${second},Spot,Transaction Buy,BTC,${euros / 40000}`,
  ];
  const exact = binance(
    ...trade("00", 400),
    ...trade("30", 200),
    "1,2024-01-17 08:00:09,Spot,Deposit,EUR,50",
  );
  const cut = exact.replace(/(\d\d:\d\d):\d\d/g, "$1");

  it("is flagged, and neither adds nor removes anything", async () => {
    const books = await newBooks(site, trader);
    await books.send(exact);
    const before = await books.entries();
    expect(await books.send(cut)).toMatchObject({ rows: { duplicate: 5 }, lookalikes: 5 });
    expect(await books.entries()).toEqual(before);
  });

  it("is recognised in the original that comes after it", async () => {
    const books = await newBooks(site, trader);
    await books.send(cut);
    const original = exact.replaceAll("10:00:00", "10:00:10");
    expect((await books.send(original)).rows).toMatchObject({ imported: 0, duplicate: 5 });
  });

  it("is not mistaken for a trade on the minute whose fee comes in the next file", async () => {
    const books = await newBooks(site, trader);
    await books.send(binance(...trade("00", 400)));
    const rest = binance("1,2024-01-16 10:00:00,Spot,Transaction Fee,EUR,-1", ...trade("30", 200));
    expect((await books.send(rest)).net).toEqual({ BTC: "0.005", EUR: "-201" });
  });
});

describe("what a member typed", () => {
  it("goes through our export, prices and unusual tickers included, and leaves with the undo", async () => {
    const books = await newBooks(site, trader);
    await books.send(koinly(BUY));
    await rows(site, "update ledger_entries set received_asset = 'BTC.B'");
    for (const asset of ["BTC.B", "ELSEWHERE"]) {
      const price = {
        intent: "type-price",
        asset,
        time: "2024-02-01T10:00",
        price: "0,5",
        currency: "EUR",
      };
      await trader.browser.post("/dashboard/portfolio-data/prices", price);
    }
    const file = await books.exported();
    expect((await books.send(file)).rows).toMatchObject({ read: 2, duplicate: 2 });

    const other = await newTrader(site);
    const copy = await newBooks(site, other);
    expect((await copy.send(file)).rows).toMatchObject({ read: 2, imported: 2 });
    expect(await copy.exported()).toBe(file);
    await copy.undo(0);
    expect(await rows(site, "select distinct user_id from typed_prices")).toEqual([
      { user_id: trader.id },
    ]);
    await rows(site, "delete from typed_prices");
  });
});

it("refuses whole a file that would pass the limit on entries", async () => {
  const books = await newBooks(site, trader);
  const elsewhere = await newBooks(site, trader);
  await rows(
    site,
    `with recursive n(i) as (select 1 union all select i + 1 from n where i < ?)
    insert into ledger_entries (id, user_id, portfolio_id, time_ms, kind, account, received_asset, received_quantity)
    select i, ?, ?, i, 'deposit', 'Kraken', 'EUR', '1' from n`,
    MAX_ENTRIES - 1,
    trader.id,
    elsewhere.id,
  );
  const { status, error } = await books.post(koinly(DEPOSIT, BUY));
  expect([status, error.message]).toEqual([409, expect.stringMatching(/100\s000/)]);
  expect(await books.entries()).toEqual([]);
});
