import { and, eq, inArray, isNotNull, type SQL, sql } from "drizzle-orm";
import type { LegGroup } from "~/domain/imports/legs";
import type { StoredGroup } from "~/domain/imports/plan/plan-undo";
import type { Statement } from "~db/client";
import { importTraces } from "~db/schema/imports";
import type { Context, Member } from "../context.server";

export type Trace = [key: string, group?: LegGroup];

export function insertTraces(
  { db, actor }: Context<Member>,
  importId: string,
  traces: readonly Trace[],
): Statement {
  const rows = sql`select ${actor.id}, ${importId}, value ->> 0, value ->> 1
    from json_each(${JSON.stringify(traces)}) where true`;
  return db.insert(importTraces).select(rows).onConflictDoNothing();
}

/** A list of any length, as one parameter. */
export function listOf(values: readonly string[]): SQL {
  return sql`(select value from json_each(${JSON.stringify(values)}))`;
}

/** What `importIds` hold of the groups with these digests, by digest and in the order of the ids. */
export async function readGroups(
  { db, actor }: Context<Member>,
  importIds: readonly string[],
  keys: readonly string[],
): Promise<Map<string, StoredGroup[]>> {
  const { userId, importId, key, legGroup } = importTraces;
  const groups = new Map<string, StoredGroup[]>();
  if (importIds.length === 0) return groups;
  const [found] = await db
    .select({
      packed: sql<string>`json_group_array(json_array(${key}, ${importId}, json(${legGroup})))`,
    })
    .from(importTraces)
    .where(
      and(
        eq(userId, actor.id),
        inArray(importId, listOf(importIds)),
        inArray(key, listOf(keys)),
        isNotNull(legGroup),
      ),
    );
  const rows: [string, string, LegGroup][] = JSON.parse(found?.packed ?? "[]");
  rows.sort((a, b) => importIds.indexOf(a[1]) - importIds.indexOf(b[1]));
  for (const [digest, id, group] of rows) {
    groups.set(digest, [...(groups.get(digest) ?? []), { ...group, importId: id }]);
  }
  return groups;
}
