import { between, sql } from "drizzle-orm";
import { SIGNALS } from "~/copy/signals";
import { headerLine, linkLine } from "~/domain/signals/chain/format";
import type { Database } from "~db/client";
import { signalChain } from "~db/schema/signals";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { throttle } from "../throttle.server";
import { readChainEnd } from "./ledger.server";

/** About 1 MB. */
const LINKS_PER_READ = 2500;

/** The chain as it stood when asked for, read only as fast as the caller takes it. */
export const exportChain = defineService({
  policy: { role: "anyone" },
  input: noInput,
  async run(ctx): Promise<ReadableStream<Uint8Array>> {
    const { db, nowMs, clientAddress } = ctx;
    // Each download reads every row of the chain.
    const key = ["export-signals", clientAddress];
    await throttle(ctx, [{ key, max: 30, windowMinutes: 10, advice: SIGNALS.exportAdvice }]);

    const parts = exportParts(db, nowMs);
    const encoder = new TextEncoder();
    return new ReadableStream(
      {
        async pull(stream) {
          const { done, value } = await parts.next();
          if (done) stream.close();
          else stream.enqueue(encoder.encode(value));
        },
      },
      { highWaterMark: 0 },
    );
  },
});

/** The header names the last entry, so a download that breaks off cannot pass for whole. */
async function* exportParts(db: Database, nowMs: number): AsyncGenerator<string> {
  const { market, head } = await readChainEnd(db);
  yield headerLine(market, nowMs, head);
  for (let seq = 1; seq <= head.seq; seq += LINKS_PER_READ) {
    yield await readLines(db, seq, Math.min(seq + LINKS_PER_READ - 1, head.seq));
  }
}

async function readLines(db: Database, fromSeq: number, untilSeq: number): Promise<string> {
  const { seq, hash, body } = signalChain;
  const [found] = await db
    .select({ json: sql<string>`json_group_array(json_array(${seq}, ${hash}, ${body}))` })
    .from(signalChain)
    .where(between(seq, fromSeq, untilSeq));
  const links: [seq: number, hash: string, body: string][] = JSON.parse(found?.json ?? "[]");
  return links
    .sort(([a], [b]) => a - b)
    .map(([, hash, body]) => linkLine({ hash, body }))
    .join("");
}
