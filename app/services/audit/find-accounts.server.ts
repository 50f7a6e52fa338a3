import { inArray, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { users } from "~db/schema/accounts";

/** `column` is this id, or that of an account whose address contains the text. */
export function namesAccount(column: SQLiteColumn, text: string): SQL {
  const found = sql`select ${users.id} from ${users} where instr(${users.email}, ${text.toLowerCase()}) > 0`;
  return inArray(column, sql`(select ${text} union all ${found})`);
}
