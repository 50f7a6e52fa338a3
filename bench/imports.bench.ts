import { expect, it, onTestFinished } from "vitest";
import { MAX_ROWS } from "~/domain/imports/limits";
import { binance, koinly, newBooks, newTrader } from "../tests/imports/books";
import { freePort } from "../tests/support/ports";
import { startSite } from "../tests/support/site";
import { watchHeap } from "./heap";
import { report } from "./report";

const COINS = ["BTC", "ETH", "SOL", "ADA", "DOT", "LINK", "XRP", "LTC"];

function purchase(index: number): { time: string; coin: string; euros: string; coins: string } {
  const time = new Date(Date.UTC(2021, 0, 1) + index * 2_017_000).toISOString();
  return {
    time: time.slice(0, 19).replace("T", " "),
    coin: COINS[index % COINS.length] as string,
    euros: `${100 + (index % 811)}.37`,
    coins: `0.0${100_003 + index * 7}`,
  };
}

/** A row for each entry, and a row for each side of one. */
const LAYOUTS: Record<string, (rowCount: number) => string> = {
  Koinly(rowCount) {
    const lines = Array.from({ length: rowCount }, (_, index) => {
      const { time, coin, euros, coins } = purchase(index);
      return `${time},${euros},EUR,${coins},${coin},0.26,EUR,,,,,`;
    });
    return [koinly(), ...lines].join("\n");
  },
  "Binance statement"(rowCount) {
    const lines = Array.from({ length: rowCount / 2 }, (_, index) => {
      const { time, coin, euros, coins } = purchase(index);
      return `1,${time},Spot,Transaction Spend,EUR,-${euros},\n1,${time},Spot,Transaction Buy,${coin},${coins},`;
    });
    return [binance(), ...lines].join("\n");
  },
};

async function seconds(work: () => Promise<unknown>): Promise<number> {
  const startMs = performance.now();
  await work();
  return (performance.now() - startMs) / 1000;
}

it.each(Object.entries(LAYOUTS))("imports 50,000 rows of %s", async (layout, write) => {
  const inspectorPort = await freePort();
  const site = await startSite({ inspectorPort });
  onTestFinished(site.stop);
  const open = async (): ReturnType<typeof newBooks> => newBooks(site, await newTrader(site));
  const [small, large, watched] = [await open(), await open(), await open()];
  const [short, long, tooLong] = [write(5000), write(50_000), write(MAX_ROWS + 2)];
  const send = async (books: typeof small, file: string, rows: object): Promise<void> =>
    expect((await books.send(file)).rows).toMatchObject(rows);

  const atSmall = await seconds(() => send(small, short, { imported: 5000 }));
  const atLarge = await seconds(() => send(large, long, { imported: 50_000 }));
  report(`${layout}, 50,000 rows, s`, atLarge, { atMost: 10 });
  report(`${layout}, the same over 5,000 rows`, atLarge / atSmall, { atMost: 12 });
  report(`${layout}, again, s`, await seconds(() => send(large, long, { duplicate: 50_000 })), {
    atMost: 10,
  });
  report(`${layout}, undoing the first, s`, await seconds(() => large.undo(0)));
  const refuse = async (): Promise<void> => expect((await small.post(tooLong)).status).toBe(413);
  report(`${layout}, refusing too many rows, s`, await seconds(refuse));

  const peakBytes = await watchHeap(inspectorPort, () => send(watched, long, { imported: 50_000 }));
  report(`${layout}, largest heap, MB`, peakBytes / 2 ** 20, { atMost: 128 });
});
