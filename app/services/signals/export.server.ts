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
    const { market, head } = await readChainEnd(db);

    const encoder = new TextEncoder();
    let sentSeq = 0;
    return new ReadableStream({
      start: (stream) => stream.enqueue(encoder.encode(headerLine(market, nowMs, head))),
      async pull(stream) {
        if (sentSeq === head.seq) return stream.close();
        const untilSeq = Math.min(sentSeq + LINKS_PER_READ, head.seq);
        stream.enqueue(encoder.encode(await readLines(db, sentSeq + 1, untilSeq)));
        sentSeq = untilSeq;
      },
    });
  },
});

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
