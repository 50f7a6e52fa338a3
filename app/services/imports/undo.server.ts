import { and, eq, inArray, isNotNull, isNull, type SQL, sql } from "drizzle-orm";
import * as z from "zod";
import { IMPORTS } from "~/copy/imports/messages";
import { type GroupUndo, undoGroup } from "~/domain/imports/plan/plan-undo";
import { importTraces } from "~db/schema/imports";
import { imports, ledgerEntries } from "~db/schema/ledger";
import { commit, type Write } from "../commit.server";
import type { Context, Member } from "../context.server";
import { defineService } from "../define.server";
import { selectRevision } from "../ledger/build-books.server";
import { isLiveEntry } from "../ledger/read-entries.server";
import { refreshBooks, touchBooks } from "../ledger/refresh-books.server";
import { insertEntries } from "../ledger/rows.server";
import { OWN_ACCOUNT } from "../policy.server";
import { Refusal } from "../refusal";
import { slicesOf } from "../slices";
import { listOf } from "../sql.server";
import { digest } from "./digest.server";
import { eraseImports } from "./erase.server";
import {
  guardRevision,
  type LiveImport,
  selectLiveImports,
  untilBooksHold,
} from "./revision.server";
import { readGroups } from "./traces.server";

/** Leaves the books as if the file had never come: what another file tells too passes to that one. */
export const undoImport = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({ importId: z.string(IMPORTS.unknownImport) }),
  async run(ctx, { importId }) {
    await untilBooksHold(() => undo(ctx, importId));
    await refreshBooks(ctx);
  },
});

async function undo(ctx: Context<Member>, importId: string): Promise<void> {
  const [[books], live] = await ctx.db.batch([selectRevision(ctx), selectLiveImports(ctx)]);
  const undone = live.find(({ id }) => id === importId);
  if (!undone) throw new Refusal("not_found", IMPORTS.unknownImport);
  const ids = live.filter((file) => file.portfolioId === undone.portfolioId).map(({ id }) => id);
  const otherIds = ids.filter((id) => id !== importId);

  const groups: GroupUndo[] = [];
  for (const keys of slicesOf(await readSharedKeys(ctx, importId, otherIds))) {
    for (const files of (await readGroups(ctx, ids, keys)).values()) {
      const group = undoGroup(files, importId, digest);
      if (group) groups.push(group);
    }
  }
  await commit(ctx, [
    guardRevision(ctx, books?.revision ?? 0),
    ...rebook(ctx, undone, groups),
    handOver(ctx, importId, otherIds),
    ...eraseImports(ctx, eq(imports.id, importId)),
    touchBooks(ctx),
  ]);
}

/** The groups to which another file also brought legs. */
async function readSharedKeys(
  { db, actor }: Context<Member>,
  importId: string,
  otherIds: string[],
): Promise<string[]> {
  const { userId, key, legGroup } = importTraces;
  const isGroupOf = (ids: string[]): SQL | undefined =>
    and(eq(userId, actor.id), inArray(importTraces.importId, listOf(ids)), isNotNull(legGroup));
  const ofOthers = db.select({ key }).from(importTraces).where(isGroupOf(otherIds));
  const [shared] = await db
    .select({ list: sql<string | null>`group_concat(${key})` })
    .from(importTraces)
    .where(and(isGroupOf([importId]), inArray(key, ofOthers)));
  return shared?.list?.split(",") ?? [];
}

function rebook({ db }: Context<Member>, undone: LiveImport, groups: GroupUndo[]): Write[] {
  const { userId, portfolioId } = undone;
  const isAmong = (fingerprints: string[]): SQL =>
    inArray(ledgerEntries.fingerprint, listOf(fingerprints));
  return [...new Set(groups.map(({ heirId }) => heirId))].flatMap((importId) => {
    const own = groups.filter(({ heirId }) => heirId === importId);
    const restored = own
      .flatMap((group) => group.restored)
      .map(({ fingerprint, movement }) => ({ ...movement, fingerprint, id: crypto.randomUUID() }));
    return [
      db
        .delete(ledgerEntries)
        .where(and(isLiveEntry(undone), isAmong(own.flatMap(({ removed }) => removed)))),
      db
        .update(ledgerEntries)
        .set({ importId })
        .where(
          and(eq(ledgerEntries.importId, undone.id), isAmong(own.flatMap(({ kept }) => kept))),
        ),
      insertEntries(db, { userId, portfolioId, importId }, restored),
    ];
  });
}

/** Gives each entry to a file that had skipped it as a duplicate, if one did. */
function handOver({ db, actor }: Context<Member>, importId: string, otherIds: string[]): Write {
  const isClaim = and(
    eq(importTraces.userId, actor.id),
    inArray(importTraces.importId, listOf(otherIds)),
    eq(importTraces.key, ledgerEntries.fingerprint),
    isNull(importTraces.legGroup),
  );
  const heir = sql`(select ${importTraces.importId} from ${importTraces} where ${isClaim} limit 1)`;
  return db
    .update(ledgerEntries)
    .set({ importId: heir })
    .where(and(eq(ledgerEntries.importId, importId), isNotNull(heir)));
}
