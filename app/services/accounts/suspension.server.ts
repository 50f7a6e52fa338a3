import { and, eq, exists, isNotNull, type SQL } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { users } from "~db/schema/accounts";
import type { Runtime } from "../context.server";

/** Given a column, it speaks of the owner of the row at hand. */
export function isSuspended({ db }: Runtime, userId: string | SQLiteColumn): SQL {
  return exists(
    db
      .select()
      .from(users)
      .where(and(eq(users.id, userId), isNotNull(users.suspendedAtMs))),
  );
}

export async function isSuspendedAddress({ db }: Runtime, email: string): Promise<boolean> {
  return (await db.$count(users, and(eq(users.email, email), isNotNull(users.suspendedAtMs)))) > 0;
}
