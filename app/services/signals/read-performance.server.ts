import { desc, eq, lte, sql } from "drizzle-orm";
import * as z from "zod";
import { commitmentIn, type Head, type MarketKind } from "~/domain/signals/chain/format";
import type { CurvePoint } from "~/domain/signals/record";
import { headPublications, signalChain, signalRecords, signals } from "~db/schema/signals";
import { defineService } from "../define.server";
import { PAGE_SIZE, type Page, pageField, toPage } from "../paging";
import type { SignalRow } from "./browse.server";
import { publicChannels } from "./channels.server";
import { curveIn, selectChainEnd, toChainEnd } from "./ledger.server";
import { type Records, toRecords } from "./records.server";

/** All that the public may know of an open signal. */
export type PublicSeal = { seq: number; atMs: number; expiresAtMs: number; commitment: string };
export type Publication = { name: string; seq: number; publishedAtMs: number | null };

export interface Performance {
  market: MarketKind;
  head: Head;
  live: Records;
  curve: CurvePoint[];
  replayed: Records;
  closed: Page<SignalRow>;
  sealed: Page<PublicSeal>;
  publications: Publication[];
  channelUrl: string | null;
}

const SEALS_PER_PAGE = 8;

export const readPerformance = defineService({
  policy: { role: "anyone" },
  input: z.object({ page: pageField, seals: pageField }),
  async run({ db, config }, { page, seals }): Promise<Performance> {
    const { closedRank } = signals;
    const lastRank = sql`(select max(${closedRank}) from ${signals} where ${closedRank} is not null)`;
    const [kinds, links, records, posted, closed, open] = await db.batch([
      ...selectChainEnd(db),
      db.select().from(signalRecords),
      db.select().from(headPublications),
      db
        .select()
        .from(signals)
        .where(lte(closedRank, sql`${lastRank} - ${(page - 1) * PAGE_SIZE}`))
        .orderBy(desc(closedRank))
        .limit(PAGE_SIZE + 1),
      db
        .select({
          seq: signalChain.seq,
          atMs: signalChain.atMs,
          body: signalChain.body,
          expiresAtMs: signals.expiresAtMs,
        })
        .from(signals)
        .innerJoin(signalChain, eq(signalChain.seq, signals.sealSeq))
        .where(eq(signals.shelf, "open"))
        .orderBy(desc(signals.issuedAtMs), desc(signals.sealSeq))
        .limit(SEALS_PER_PAGE + 1)
        .offset((seals - 1) * SEALS_PER_PAGE),
    ]);
    const { market, head } = toChainEnd(kinds, links);
    const publicSeals = open.map(({ body, ...seal }) => ({
      ...seal,
      commitment: commitmentIn(body),
    }));
    return {
      market,
      head,
      live: toRecords(records, "live"),
      curve: curveIn(records),
      replayed: toRecords(records, "replayed"),
      closed: toPage(closed, page),
      sealed: toPage(publicSeals, seals, SEALS_PER_PAGE),
      publications: publicChannels(config).map(({ name, digest }) => {
        const { seq = 0, publishedAtMs = null } =
          posted.find((row) => row.channel === digest) ?? {};
        return { name, seq, publishedAtMs };
      }),
      channelUrl: config.signalChannels.publicUrl ?? null,
    };
  },
});
