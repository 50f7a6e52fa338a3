import Database from "libsql";
import { decodeValue } from "../../cli/database/values";
import type { Issued } from "./meter";
import type { Town } from "./town";

/** An automatic index is built by reading the whole table. */
const WALK = /^SCAN (\w+)|^SEARCH (\w+) USING AUTOMATIC/;

/**
 * The tables that the plan of a statement walks from end to end. A walk that its `limit` cuts
 * short has the same plan, and is told apart by running the statement again and counting its steps.
 */
export function tablesScanned({ file, rowCounts }: Town, { sql, statement }: Issued): string[] {
  // The driver leaves an `explain` open, which would pin a shared connection to its snapshot.
  const db = new Database(file);
  try {
    const args = (statement.args ?? []).map(decodeValue);
    const plan = db.prepare(`explain query plan ${sql}`).all(args);
    const names = plan.flatMap(({ detail }) => WALK.exec(detail)?.slice(1).find(Boolean) ?? []);
    const walked = Object.keys(rowCounts).filter((table) =>
      names.some(
        (name) => name === table || new RegExp(`\\b${table}"? (as )?"?${name}\\b`).test(sql),
      ),
    );
    if (walked.length === 0 || !/^\s*select\b.*\blimit\b/is.test(sql)) return walked;

    db.prepare(sql).all(args);
    const counters = db.prepare("select nscan + naidx from sqlite_stmt where sql = ?");
    const [steps = Number.POSITIVE_INFINITY] = counters.pluck().all([sql]);
    return walked.filter((table) => steps >= rowCounts[table] - 1);
  } finally {
    db.close();
  }
}
