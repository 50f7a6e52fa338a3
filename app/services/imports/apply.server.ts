import { and, eq, exists, inArray, sql } from "drizzle-orm";
import { IMPORTS } from "~/copy/imports/messages";
import { isLookalike, type RowCounts } from "~/domain/imports/plan/items";
import type { ImportPlan } from "~/domain/imports/plan/plan-import";
import type { FormatId, Reading } from "~/domain/imports/reading";
import type { TypedPrice } from "~/domain/prices/price-data";
import { imports, ledgerEntries, typedPrices } from "~db/schema/ledger";
import { commit, guard, type Write } from "../commit.server";
import type { Context, Member } from "../context.server";
import { guardEntryLimit } from "../ledger/change-entry.server";
import { guardOwnPortfolio } from "../ledger/portfolios.server";
import { isLiveEntry } from "../ledger/read-entries.server";
import { touchBooks } from "../ledger/refresh-books.server";
import { insertEntries } from "../ledger/rows.server";
import { publishEvent } from "../outgoing-webhooks/publish.server";
import { guardPriceLimit } from "../prices/typed.server";
import { Refusal } from "../refusal";
import { SLICE_ROWS, slicesOf } from "../slices";
import { listOf } from "../sql.server";
import { digest } from "./digest.server";
import { eraseImports } from "./erase.server";
import { type ImportRequest, type Prepared, prepareImport } from "./prepare.server";
import { guardRevision, untilBooksHold } from "./revision.server";
import { insertTraces, type Trace } from "./traces.server";

export interface Outcome {
  format: FormatId;
  timeZone: string | null;
  rows: RowCounts;
  /** The rows that look like an entry, whatever was decided of them. */
  lookalikes: number;
  net: ImportPlan["net"];
}

interface Hooks {
  /** Throws to refuse the plan. */
  approve?(outcome: Outcome): void;
  /** Written with each slice, given the share that is then staged. */
  onProgress?(share: number): Write;
  /** Written with the flip. */
  onLive?: Write[];
}

export function outcomeOf(
  { format, timeZone }: Reading,
  { items, rows, net }: ImportPlan,
): Outcome {
  const lookalikes = items.filter(isLookalike).reduce((sum, { lines }) => sum + lines.length, 0);
  return { format, timeZone, rows, lookalikes, net };
}

/** All or nothing. Call `refreshBooks` afterwards, once the reading can be let go. */
export function applyImport(
  ctx: Context<Member>,
  request: ImportRequest,
  hooks: Hooks = {},
): Promise<Outcome> {
  return untilBooksHold(async () => {
    const prepared = await prepareImport(ctx, request);
    const outcome = outcomeOf(request.reading, prepared.plan);
    hooks.approve?.(outcome);
    const id = crypto.randomUUID();
    try {
      await stage(ctx, id, request, prepared.plan, hooks);
      await commit(ctx, [
        ...(hooks.onLive ?? []),
        ...flip(ctx, id, prepared),
        announce(ctx, id, request, outcome),
      ]);
    } catch (error) {
      // A flip whose answer was lost is live, and stays. What this cannot erase is purged later.
      const erasure = commit(ctx, eraseImports(ctx, isStaged(id)));
      ctx.defer("Erasing a staged import failed", erasure);
      throw error;
    }
    return outcome;
  });
}

async function stage(
  ctx: Context<Member>,
  importId: string,
  { portfolioId, fileName, reading }: ImportRequest,
  { added, claimed, rows }: ImportPlan,
  { onProgress }: Hooks,
): Promise<void> {
  const { db, actor, nowMs } = ctx;
  const owner = { userId: actor.id, portfolioId, importId };
  const { format, timeZone, groups } = reading;
  const file = { fileName, format, timeZone, rows, createdAtMs: nowMs };
  await commit(ctx, [
    guardOwnPortfolio(ctx, portfolioId),
    db.insert(imports).values({ id: importId, ...owner, ...file, status: "staged" }),
  ]);

  const writes = [
    ...slicesOf(added).map((slice, index) => (): Write => {
      const entries = slice.map(({ fingerprint, movement }, offset) => {
        return { ...movement, fingerprint, id: entryId(importId, index * SLICE_ROWS + offset) };
      });
      return insertEntries(db, owner, entries);
    }),
    ...slicesOf(groups).map(
      (slice) => (): Write =>
        insertTraces(
          ctx,
          importId,
          slice.map((group): Trace => [digest(group.key), group]),
        ),
    ),
    ...slicesOf(claimed).map(
      (slice) => (): Write =>
        insertTraces(
          ctx,
          importId,
          slice.map((key): Trace => [key]),
        ),
    ),
  ];
  for (const [index, write] of writes.entries()) {
    const progress = onProgress ? [onProgress((index + 1) / writes.length)] : [];
    await commit(ctx, [guardStaged(ctx, importId), write(), ...progress]);
  }
}

function flip(ctx: Context<Member>, id: string, { portfolio, revision, plan }: Prepared): Write[] {
  const { db, actor } = ctx;
  const isReplaced = and(
    isLiveEntry({ userId: actor.id, portfolioId: portfolio.id }),
    inArray(ledgerEntries.fingerprint, listOf(plan.removed)),
  );
  return [
    guardRevision(ctx, revision),
    guardStaged(ctx, id),
    guardEntryLimit(ctx),
    ...(plan.removed.length > 0 ? [db.delete(ledgerEntries).where(isReplaced)] : []),
    ...addPrices(ctx, id, plan.addedPrices),
    db.update(imports).set({ status: "live" }).where(isStaged(id)),
    touchBooks(ctx),
  ];
}

function announce(
  ctx: Context<Member>,
  id: string,
  { portfolioId, fileName }: ImportRequest,
  { format, rows }: Outcome,
): Write {
  const data = { id, portfolioId, fileName, format, rows };
  return publishEvent(ctx, ctx.actor.id, { type: "import.completed", atMs: ctx.nowMs, data });
}

function addPrices(ctx: Context<Member>, importId: string, prices: TypedPrice[]): Write[] {
  if (prices.length === 0) return [];
  const rows = sql`select ${ctx.actor.id}, value ->> 'asset', value ->> 'atMs',
    value ->> 'currency', value ->> 'price', ${importId} from json_each(${JSON.stringify(prices)})`;
  return [ctx.db.insert(typedPrices).select(rows), guardPriceLimit(ctx)];
}

function isStaged(id: string): ReturnType<typeof and> {
  return and(eq(imports.id, id), eq(imports.status, "staged"));
}

/** It goes with its portfolio or its account, and nothing may be written after it. */
function guardStaged(ctx: Context<Member>, id: string): Write {
  const gone = new Refusal("conflict", IMPORTS.interrupted);
  return guard(ctx, exists(ctx.db.select().from(imports).where(isStaged(id))), gone);
}

/** Still a UUID, but in sequence: the index of ids then grows at one place. */
function entryId(importId: string, position: number): string {
  return importId.slice(0, -8) + position.toString(16).padStart(8, "0");
}
