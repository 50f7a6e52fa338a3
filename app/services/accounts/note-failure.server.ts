import type { SignInFailure } from "~/domain/accounts/sign-in-failures";
import { failedSignIns } from "~db/schema/account-security";
import type { Runtime } from "../context.server";

export async function noteFailedSignIn(
  { db, nowMs }: Runtime,
  cause: SignInFailure,
  userId?: string,
): Promise<void> {
  await db.insert(failedSignIns).values({ userId, cause, atMs: nowMs });
}
