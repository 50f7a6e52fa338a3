import { and, eq, not } from "drizzle-orm";
import { ACCOUNTS } from "~/copy/accounts";
import { describeDevice } from "~/platform/device.server";
import { openSession } from "~/platform/sessions.server";
import { userRoles } from "~db/schema/accounts";
import { audit } from "../audit/record.server";
import { commit, guard, type Write } from "../commit.server";
import type { Context } from "../context.server";
import { Refusal } from "../refusal";
import type { User } from "./email-tokens.server";
import { initialiseAccount } from "./initialise.server";
import { issueDeviceToken } from "./known-device.server";
import { isSuspended } from "./suspension.server";

export interface Admission {
  sessionToken: string;
  deviceToken: string;
  /** The role given, when this admission confirmed the account. */
  initialisedAs: "admin" | "user" | null;
}

/**
 * Signs `user` (as the batch leaves them) in, in one batch with `proof`, whose guards show that they may. The first admission
 * of an account confirms and initialises it, so its proof must be an emailed token.
 */
export async function admit(ctx: Context, user: User, proof: Write[]): Promise<Admission> {
  const isFirst = user.confirmedAtMs === null;
  const session = await openSession(ctx.db, user.id, describeDevice(ctx.userAgent));
  await commit(ctx, [
    ...proof,
    guard(ctx, not(isSuspended(ctx, user.id)), new Refusal("forbidden", ACCOUNTS.suspended)),
    ...(isFirst ? initialiseAccount(ctx, user) : []),
    ...session.writes,
    audit(ctx, "account.signed-in", { actorId: user.id }),
  ]);
  return {
    sessionToken: session.token,
    deviceToken: issueDeviceToken(ctx, user.passwordHash),
    initialisedAs: isFirst ? await roleGiven(ctx, user.id) : null,
  };
}

async function roleGiven({ db }: Context, userId: string): Promise<"admin" | "user"> {
  const isAdmin = and(eq(userRoles.userId, userId), eq(userRoles.role, "admin"));
  return (await db.$count(userRoles, isAdmin)) > 0 ? "admin" : "user";
}
