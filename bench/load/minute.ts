import type { Town } from "./town";

const TICK_JOBS_A_MINUTE = 4;

/** Enqueues what the ticker and cron do in a minute. Prices stand still. */
export function startMinute({ db, queue }: Pick<Town, "db" | "queue">): void {
  const atMs = Date.now();
  const prices = db.prepare("select symbol, summary ->> 'price' as price from markets").all();
  const moves = prices.map(({ symbol, price }) => ({
    symbol,
    last: price,
    high: price,
    low: price,
    fromMs: atMs,
    atMs,
  }));
  for (let i = 0; i < TICK_JOBS_A_MINUTE; i++) {
    queue.send({ kind: "ticks", source: "simulation", moves });
  }
  queue.fireCron();
}
