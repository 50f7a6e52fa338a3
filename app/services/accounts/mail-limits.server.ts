import { ACCOUNTS } from "~/copy/accounts";
import type { Runtime } from "../context.server";
import type { Limit } from "../throttle.server";
import type { TokenPurpose } from "./email-tokens.server";

/**
 * Bounds the mail that anyone can have us send; `recipient` is null when none will leave. A
 * stranger who uses up a recipient's share locks nobody out: each of those requests put a working
 * link in its owner's inbox.
 */
export function mailLimits(
  { clientAddress }: Runtime,
  purpose: TokenPurpose,
  recipient: string | null,
): Limit[] {
  const fromOnePlace = { key: [purpose, "from", clientAddress], max: 200, windowMinutes: 60 };
  if (recipient === null) return [fromOnePlace];
  const advice = ACCOUNTS.useLatestLink;
  return [fromOnePlace, { key: [purpose, "to", recipient], max: 5, windowMinutes: 60, advice }];
}
