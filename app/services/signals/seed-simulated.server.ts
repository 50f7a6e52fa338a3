import { DAY_MS } from "~/domain/durations";
import type { ChainEvent } from "~/domain/signals/chain/extend";
import { issuedAtMs } from "~/domain/signals/signal";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { inGroups, readDueScans } from "./due-scans.server";
import { readChainEnd } from "./ledger.server";
import { saveScans, scanGroup } from "./scan-group.server";
import type { SeriesScan } from "./scan-series.server";

const SEEDED_DAYS = 30;

/**
 * Gives a new simulated database the record that it would have if it had watched its markets for a
 * month: the same scan and the same chain, each entry dated at its candle. Never on real prices.
 */
export const seedSimulatedRecord = defineService({
  policy: { role: "system" },
  input: noInput,
  async run(ctx): Promise<void> {
    const { market, head } = await readChainEnd(ctx.db);
    if (market !== "simulated" || head.seq > 0) return;

    const due = await readDueScans(ctx.db);
    const scans: SeriesScan[] = [];
    for (const group of inGroups(due)) scans.push(...(await scanGroup(ctx, group)));
    const fromMs = ctx.nowMs - SEEDED_DAYS * DAY_MS;
    await saveScans(ctx, scans, (scan) => backdatedEvents(scan, fromMs));
  },
});

function backdatedEvents({ issued, closed }: SeriesScan, fromMs: number): ChainEvent[] {
  return [
    ...closed.map((event) => ({ ...event, atMs: event.outcome.closedAtMs })),
    ...issued.map((signal) => ({ signal, atMs: issuedAtMs(signal) })),
  ].filter(({ signal }) => issuedAtMs(signal) >= fromMs);
}
