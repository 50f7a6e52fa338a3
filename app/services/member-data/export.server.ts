import { and, getTableName, sql } from "drizzle-orm";
import type { Database, Query } from "~db/client";
import { audit } from "../audit/record.server";
import { commit } from "../commit.server";
import type { Context, Member } from "../context.server";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { OWN_ACCOUNT } from "../policy.server";
import { listOf } from "../sql.server";
import { countWithin } from "../throttle.server";
import type { Holding, Owner } from "./holding";
import { MEMBER_DATA } from "./register";

const EXPORTED = MEMBER_DATA.filter(({ exported }) => Object.keys(exported).length > 0);

/** One JSON document, a list for each table. A page is read only when the last one has left. */
export const exportOwnData = defineService({
  policy: OWN_ACCOUNT,
  input: noInput,
  async run(ctx): Promise<ReadableStream<Uint8Array>> {
    const limit = { key: ["export", ctx.actor.id], max: 10, windowMinutes: 60 };
    await commit(ctx, [...countWithin(ctx, [limit]), audit(ctx, "account.exported")]);

    const parts = writeDocument(ctx);
    const encoder = new TextEncoder();
    async function pull(stream: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
      const part = await parts.next();
      if (part.done) stream.close();
      else stream.enqueue(encoder.encode(part.value));
    }
    return new ReadableStream({ pull }, { highWaterMark: 0 });
  },
});

async function* writeDocument({ db, actor, nowMs }: Context<Member>): AsyncGenerator<string> {
  yield `{\n"exportedAt": "${new Date(nowMs).toISOString()}"`;
  // Paging by a cursor would sort a member's rows again for each page. Their numbers are small.
  const [first, ...rest] = EXPORTED.map((held) => selectRowIds(db, held, actor));
  const found = first ? await db.batch([first, ...rest]) : [];

  for (const [index, held] of EXPORTED.entries()) {
    yield `,\n"${getTableName(held.table)}": [`;
    yield* writeRows(db, held, actor, found[index]?.[0]?.rowIds ?? []);
    yield "]";
  }
  yield "\n}\n";
}

function selectRowIds(
  db: Database,
  { table, belongs }: Holding,
  owner: Owner,
): Query<{ rowIds: number[] }[]> {
  const rowIds = sql`json_group_array(rowid)`.mapWith((list): number[] => JSON.parse(list));
  return db.select({ rowIds }).from(table).where(belongs(owner));
}

async function* writeRows(
  db: Database,
  held: Holding,
  owner: Owner,
  rowIds: number[],
): AsyncGenerator<string> {
  const { table, belongs, exported, pageRows } = held;
  let separator = "\n  ";
  for (let start = 0; start < rowIds.length; start += pageRows) {
    const page = listOf(rowIds.slice(start, start + pageRows));
    // The owner is checked again, since SQLite reuses the number of a deleted row. The `+` keeps
    // the planner from walking the owner's index instead of the page.
    const isInPage = and(sql`rowid in ${page}`, sql`+(${belongs(owner)})`);
    const rows = await db.select(exported).from(table).where(isInPage);
    if (rows.length === 0) continue;
    yield separator + rows.map(toJson).join(",\n  ");
    separator = ",\n  ";
  }
}

/** `createdAtMs` becomes `createdAt`, in ISO 8601. */
function toJson(row: Record<string, unknown>): string {
  const readable = Object.entries(row).map(([name, value]) => {
    if (!name.endsWith("Ms")) return [name, value];
    return [name.slice(0, -2), typeof value === "number" ? new Date(value) : value];
  });
  return JSON.stringify(Object.fromEntries(readable));
}
