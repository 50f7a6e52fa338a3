import { and, inArray, isNull, type SQL } from "drizzle-orm";
import { emailTokens, users } from "~db/schema/accounts";
import { affiliateConversions } from "~db/schema/affiliate";
import type { Write } from "../commit.server";
import type { Runtime } from "../context.server";

/** Removes the unconfirmed accounts that match, with their links. Confirmed ones are left alone. */
export function discardSignUps({ db }: Runtime, which: SQL): Write[] {
  const unconfirmed = and(which, isNull(users.confirmedAtMs));
  const ids = db.select({ id: users.id }).from(users).where(unconfirmed);
  return [
    db.delete(emailTokens).where(inArray(emailTokens.userId, ids)),
    db.delete(affiliateConversions).where(inArray(affiliateConversions.userId, ids)),
    db.delete(users).where(unconfirmed),
  ];
}
