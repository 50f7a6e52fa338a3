import { inArray, type SQL, sql } from "drizzle-orm";
import { priceFiring } from "~/copy/alerts/firings";
import { TICK_LIFE_MS } from "~/domain/alerts/alert";
import { judgeTicks, tripwireFor } from "~/domain/alerts/tripwire";
import type { PriceMove, TickSource } from "~/domain/ticks/tick";
import { alerts } from "~db/schema/alerts";
import { commit, type Write } from "../../commit.server";
import type { Runtime } from "../../context.server";
import { isAsRead, selectCandidates } from "./candidates.server";
import { type Firing, fire } from "./fire.server";

/** SQLite can read a number in JSON one bit off, which would lose a level touched exactly. */
const MARGIN = 1 + 1e-12;

/** Reads only the alerts whose tripwire these moves touched. */
export async function checkPriceAlerts(
  runtime: Runtime,
  source: TickSource,
  moves: PriceMove[],
): Promise<void> {
  const { db, nowMs } = runtime;
  const fresh = moves.filter(({ atMs }) => nowMs - atMs <= TICK_LIFE_MS);
  const firings: Firing[] = [];
  const turns: Write[] = [];

  for (const alert of await selectCandidates(runtime, isTripped(fresh))) {
    const { rule, target } = alert;
    const move = fresh.find(({ symbol }) => symbol === target);
    if (!move || rule.kind !== "price") continue;
    const verdict = judgeTicks(rule, alert, move);
    if (!verdict) continue;
    const { atMs } = move;
    if (verdict.outcome === "fire" && alert.hasPlan) {
      const content = priceFiring(rule, target, verdict.reached);
      const isSimulated = source === "simulation";
      firings.push({
        alert,
        eventKey: `tick:${atMs}`,
        atMs,
        subject: target,
        isSimulated,
        content,
      });
    } else {
      // Without a plan the crossing is let go, or it would fire on the day the plan is renewed.
      const tripwire = tripwireFor(rule, verdict.outcome === "arm" ? "armed" : "waiting");
      const next = { ...tripwire, armedAtMs: atMs };
      turns.push(db.update(alerts).set(next).where(isAsRead(alert)));
    }
  }
  await fire(runtime, firings);
  await commit(runtime, turns);
}

export function isTripped(moves: PriceMove[]): SQL {
  const ranges = JSON.stringify(
    moves.map(({ symbol, high, low }) => [symbol, high * MARGIN, low / MARGIN]),
  );
  const touched = (condition: SQL): SQL => sql`
    select wired.id from json_each(${ranges}) cross join ${alerts} as wired
    where wired.target = value ->> 0 and ${condition}`;
  const above = touched(sql`wired.wake_above <= value ->> 1`);
  const below = touched(sql`wired.wake_below >= value ->> 2`);
  return inArray(alerts.id, sql`(${above} union all ${below})`);
}
