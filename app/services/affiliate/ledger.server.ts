import { and, desc, eq, gt, gte, isNotNull, isNull, lt, lte, min, ne } from "drizzle-orm";
import * as z from "zod";
import { ERRORS } from "~/copy/errors";
import {
  type EntryKind,
  type EntryStatus,
  entryStatus,
  type Settlement,
} from "~/domain/affiliate/commission";
import { sumOf } from "~/domain/billing/amounts";
import { addMonths, MONTH_SHAPE, monthStartMs, monthsSince } from "~/domain/billing/months";
import { candleOpenMs } from "~/domain/candles/timeframe";
import { affiliateAccounts, commissionEntries, payoutBatches } from "~db/schema/commissions";
import { defineService } from "../define.server";
import { PAGE_SIZE, pageField, toPage } from "../paging";
import { OWN_ACCOUNT } from "../policy.server";
import { Refusal } from "../refusal";
import { sumWhere } from "../sql.server";
import { toPayee } from "./payee.server";

const { id, userId, kind, amountCents, baseCents, rateBps, createdAtMs, payableAtMs, batchId } =
  commissionEntries;
const { paidAtMs } = payoutBatches;
const itsBatch = eq(payoutBatches.id, batchId);
const LINE = {
  id,
  kind,
  amountCents,
  baseCents,
  rateBps,
  createdAtMs,
  payableAtMs,
  batchId,
  paidAtMs,
};

/** Nothing in it points to the person who paid, not even the hour. */
export interface LedgerLine {
  id: number;
  kind: EntryKind;
  amountCents: number;
  baseCents: number;
  rateBps: number;
  dayMs: number;
  payableDayMs: number;
  status: EntryStatus;
}

type Row = Omit<LedgerLine, "dayMs" | "payableDayMs" | "status"> &
  Settlement & { createdAtMs: number };

function toLine(row: Row, nowMs: number): LedgerLine {
  return {
    id: row.id,
    kind: row.kind,
    amountCents: row.amountCents,
    baseCents: row.baseCents,
    rateBps: row.rateBps,
    dayMs: candleOpenMs("1d", row.createdAtMs),
    payableDayMs: candleOpenMs("1d", row.payableAtMs),
    status: entryStatus(row, nowMs),
  };
}

export const readLedger = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({ page: pageField }),
  async run(ctx, { page }) {
    const { db, actor, nowMs } = ctx;
    const isOwn = eq(userId, actor.id);
    const [rows, [totals], [account]] = await db.batch([
      db
        .select(LINE)
        .from(commissionEntries)
        .leftJoin(payoutBatches, itsBatch)
        .where(isOwn)
        .orderBy(desc(createdAtMs), desc(id))
        .limit(PAGE_SIZE + 1)
        .offset((page - 1) * PAGE_SIZE),
      db
        .select({
          pendingCents: sumWhere(amountCents, and(isNull(batchId), gt(payableAtMs, nowMs))),
          payableCents: sumWhere(amountCents, and(isNull(paidAtMs), lte(payableAtMs, nowMs))),
          paidCents: sumWhere(amountCents, isNotNull(paidAtMs)),
          reversedCents: sumWhere(amountCents, ne(kind, "commission")),
          sinceMs: min(createdAtMs),
        })
        .from(commissionEntries)
        .leftJoin(payoutBatches, itsBatch)
        .where(isOwn),
      db.select().from(affiliateAccounts).where(eq(affiliateAccounts.userId, actor.id)),
    ]);
    if (!totals) throw new Error("A sum gave no row.");

    const { sinceMs, ...balances } = totals;
    const { name, iban } = toPayee(ctx, account);
    return {
      balances,
      lines: toPage(
        rows.map((row) => toLine(row, nowMs)),
        page,
      ),
      months: sinceMs === null ? [] : monthsSince(sinceMs, nowMs).reverse(),
      payee: { name, ibanEnding: iban?.slice(-4) ?? null, asksCode: actor.hasTwoFactors },
    };
  },
});

/** One month of the ledger, between what was owed at its start and at its end. */
export const readStatement = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({ month: z.string().regex(MONTH_SHAPE) }),
  explainInvalid: () => new Refusal("not_found", ERRORS.notFound),
  async run({ db, actor, settings, nowMs }, { month }) {
    const fromMs = monthStartMs(month);
    const toMs = addMonths(fromMs, 1);
    const isOwn = eq(userId, actor.id);
    const [rows, [sums]] = await db.batch([
      db
        .select(LINE)
        .from(commissionEntries)
        .leftJoin(payoutBatches, itsBatch)
        .where(and(isOwn, gte(createdAtMs, fromMs), lt(createdAtMs, toMs)))
        .orderBy(createdAtMs, id),
      db
        .select({
          earnedBefore: sumWhere(amountCents, lt(createdAtMs, fromMs)),
          paidBefore: sumWhere(amountCents, lt(paidAtMs, fromMs)),
          paidOut: sumWhere(amountCents, and(gte(paidAtMs, fromMs), lt(paidAtMs, toMs))),
        })
        .from(commissionEntries)
        .leftJoin(payoutBatches, itsBatch)
        .where(isOwn),
    ]);
    if (!sums) throw new Error("A sum gave no row.");

    const openingCents = sums.earnedBefore - sums.paidBefore;
    const earnedCents = sumOf(rows, (row) => row.amountCents);
    return {
      month,
      affiliate: actor.email,
      issuer: ["Vigie", settings.company.name, settings.company.address]
        .filter(Boolean)
        .join(" · "),
      lines: rows.map((row) => toLine(row, nowMs)),
      openingCents,
      earnedCents,
      paidOutCents: sums.paidOut,
      closingCents: openingCents + earnedCents - sums.paidOut,
    };
  },
});
