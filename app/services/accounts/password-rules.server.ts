import { and, eq, exists } from "drizzle-orm";
import { ACCOUNTS } from "~/copy/accounts";
import { users } from "~db/schema/accounts";
import { guard, type Write } from "../commit.server";
import type { Context } from "../context.server";
import { Refusal } from "../refusal";
import type { User } from "./email-tokens.server";

export function requireLongEnough({ settings }: Context, password: string): void {
  const min = settings.accounts.passwordMinLength;
  if ([...password].length < min) throw Refusal.ofField("password", ACCOUNTS.passwordTooShort(min));
}

/** Refuses the batch if a reset has landed since `user` was read: hashing leaves time for one. */
export function requireSamePassword(ctx: Context, user: User, refusal: Refusal): Write {
  const unchanged = and(eq(users.id, user.id), eq(users.passwordHash, user.passwordHash));
  return guard(ctx, exists(ctx.db.select().from(users).where(unchanged)), refusal);
}
