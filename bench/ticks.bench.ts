import { setTimeout as sleep } from "node:timers/promises";
import { it, onTestFinished } from "vitest";
import { FakeKrakenSocket } from "../tests/support/fakes/kraken-socket";
import { unreachableSources } from "../tests/support/live";
import { useSite } from "../tests/support/site";
import { followPairs, openCrowd, timeTrade } from "../tests/support/ticks";
import { median, percentile, report } from "./report";

const CLIENTS = 1000;
const TICKS = 100;
const TIMED_PAIR = "BTC/USD";
const OTHER_PAIRS = Array.from({ length: 246 }, (_, index) => `M${index}/USD`);
const BUSY_TRADE_GAP_MS = 10;

const pairs = [TIMED_PAIR, ...OTHER_PAIRS];
const exchange = new FakeKrakenSocket(Object.fromEntries(pairs.map((pair) => [pair, 100])));
const site = useSite({ isLive: true, fakes: [exchange, unreachableSources] });

function tradeOtherPairs(): void {
  let trades = 0;
  const timer = setInterval(() => {
    trades += 1;
    exchange.trade(OTHER_PAIRS[trades % OTHER_PAIRS.length], 100 + trades / 100);
  }, BUSY_TRADE_GAP_MS);
  onTestFinished(() => clearInterval(timer));
}

it("sends each tick to 1,000 clients", async () => {
  await followPairs(site, exchange, pairs);
  const crowd = await openCrowd(site, CLIENTS);
  // One process stands for every browser: parsing each message would make it the bottleneck.
  for (const { socket } of crowd) socket.removeAllListeners("message");
  let price = 60_000;

  async function timeTicks(label: string): Promise<void> {
    const delaysMs: number[] = [];
    for (let tick = 0; tick < TICKS; tick++) {
      // Uneven pauses, or the ticks would fall in step with the ticker's messages.
      await sleep(150 + ((tick * 37) % 100));
      delaysMs.push(...(await timeTrade(exchange, crowd, { pair: TIMED_PAIR, price: ++price })));
    }
    report(`${label}, median, ms`, median(delaysMs));
    report(`${label}, 95th percentile, ms`, percentile(delaysMs, 0.95), { atMost: 100 });
    report(`${label}, slowest, ms`, percentile(delaysMs, 1));
  }

  await timeTicks("one market trading");
  tradeOtherPairs();
  await timeTicks("247 markets trading");
});
