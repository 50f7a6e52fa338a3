import { ACCOUNTS } from "~/copy/accounts";
import type { Runtime } from "../context.server";
import type { Limit } from "../throttle.server";
import type { TokenPurpose } from "./email-tokens.server";

/**
 * Bounds the mail that anyone can have us send. A stranger who uses up an address's share locks
 * nobody out: each of those requests put a working link in its owner's inbox. That is why requests
 * that send nothing are counted apart; they are counted all the same, so as to look alike.
 */
export function mailLimits(
  { clientAddress }: Runtime,
  purpose: TokenPurpose,
  email: string,
  isSent = true,
): Limit[] {
  const recipient = [purpose, isSent ? "to" : "not-to", email];
  return [
    { key: [purpose, "from", clientAddress], max: 100, windowMinutes: 60 },
    { key: recipient, max: 5, windowMinutes: 60, advice: ACCOUNTS.useLatestLink },
  ];
}
