import { and, eq, inArray, isNotNull, type SQL, sql } from "drizzle-orm";
import type { LegGroup } from "~/domain/imports/legs";
import type { StoredGroup } from "~/domain/imports/plan/plan-undo";
import type { Query, Statement } from "~db/client";
import { importTraces } from "~db/schema/imports";
import { imports } from "~db/schema/ledger";
import type { Context, Member } from "../context.server";
import { listOf } from "../sql.server";

export type Trace = [key: string, group?: LegGroup];
export type PackedGroups = { packed: string | null };
/** By the digest of their key. */
export type StoredGroups = Map<string, StoredGroup[]>;

/** About 3 MB, which leaves room in one answer for a file and a slice of entries. */
const FEW_GROUPS = 5000;
const PACKED_GROUPS = sql<string>`json_group_array(json_array(key, import_id, json(leg_group)))`;

export function insertTraces(
  { db, actor }: Context<Member>,
  importId: string,
  traces: readonly Trace[],
): Statement {
  const rows = sql`select ${actor.id}, ${importId}, value ->> 0, value ->> 1
    from json_each(${JSON.stringify(traces)}) where true`;
  return db.insert(importTraces).select(rows).onConflictDoNothing();
}

/** All the stored groups of a portfolio, for a batch. Null if there are too many for one answer. */
export function selectFewGroups(
  { db, actor }: Context<Member>,
  portfolioId: string | SQL,
): Query<PackedGroups[]> {
  const { userId, importId, legGroup } = importTraces;
  const files = db
    .select({ id: imports.id })
    .from(imports)
    .where(and(eq(imports.userId, actor.id), eq(imports.portfolioId, portfolioId)));
  const isGroup = and(eq(userId, actor.id), inArray(importId, files), isNotNull(legGroup));
  return db
    .select({ packed: sql<string | null>`iif(count(*) <= ${FEW_GROUPS}, ${PACKED_GROUPS}, null)` })
    .from(sql`(select * from ${importTraces} where ${isGroup} limit ${FEW_GROUPS + 1})`);
}

/** What `importIds` hold of the groups with these digests. */
export async function readGroups(
  { db, actor }: Context<Member>,
  importIds: readonly string[],
  keys: readonly string[],
): Promise<StoredGroups> {
  const { userId, importId, key, legGroup } = importTraces;
  const [found] = await db
    .select({ packed: PACKED_GROUPS })
    .from(importTraces)
    .where(
      and(
        eq(userId, actor.id),
        inArray(importId, listOf(importIds)),
        inArray(key, listOf(keys)),
        isNotNull(legGroup),
      ),
    );
  return unpackGroups(found?.packed ?? "[]", importIds);
}

/** Keeps the groups of `importIds`, in the order of these. */
export function unpackGroups(packed: string, importIds: readonly string[]): StoredGroups {
  const groups: StoredGroups = new Map();
  const rows: [string, string, LegGroup][] = JSON.parse(packed);
  rows.sort((a, b) => importIds.indexOf(a[1]) - importIds.indexOf(b[1]));
  for (const [digest, importId, group] of rows.filter(([, id]) => importIds.includes(id))) {
    groups.set(digest, [...(groups.get(digest) ?? []), { ...group, importId }]);
  }
  return groups;
}
