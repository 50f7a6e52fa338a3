import { and, or, type SQL } from "drizzle-orm";
import { ACCOUNTS } from "~/copy/accounts";
import { commit, guard, type Write } from "../commit.server";
import type { Runtime } from "../context.server";
import { type Counter, countAttempt, isUnder, refundAttempt, tooMany } from "../throttle.server";
import { knownDeviceId } from "./known-device.server";

const WINDOW_MINUTES = 15;

/** Failures allowed in a window. */
const MAX = {
  onAccountFromOnePlace: 10,
  fromOnePlace: 100,
  /** Past this many from all places together, the account is under attack… */
  onAccount: 30,
  /** …and each place gets fewer. Never none, or a stranger could lock the member out. */
  onAttackedAccountFromOnePlace: 2,
};

/**
 * Counts an attempt before the password is hashed, and returns the writes that forgive it. `target`
 * is the stored hash, so that a new password starts a clean count; for no account, the address.
 */
export async function throttleSignIn(
  runtime: Runtime,
  target: string,
  deviceToken: string | undefined,
): Promise<Write[]> {
  const deviceId = knownDeviceId(runtime, target, deviceToken);
  const { counters, allowed } = deviceId ? forDevice(runtime, deviceId) : forPlace(runtime, target);
  const refusal = tooMany({ windowMinutes: WINDOW_MINUTES, advice: ACCOUNTS.resetInstead });
  await commit(runtime, [
    guard(runtime, allowed, refusal),
    ...counters.map((counter) => countAttempt(runtime, counter)),
  ]);
  return counters.map((counter) => refundAttempt(runtime, counter));
}

interface Allowance {
  counters: Counter[];
  allowed: SQL | undefined;
}

/** A browser that the member has used is counted apart, so nobody else can use up its tries. */
function forDevice(runtime: Runtime, deviceId: string): Allowance {
  const device = counter("device", deviceId);
  return { counters: [device], allowed: isUnder(runtime, device, MAX.onAccountFromOnePlace) };
}

function forPlace(runtime: Runtime, target: string): Allowance {
  const pair = counter("pair", target, runtime.clientAddress);
  const place = counter("place", runtime.clientAddress);
  const account = counter("account", target);
  const allowed = and(
    isUnder(runtime, pair, MAX.onAccountFromOnePlace),
    isUnder(runtime, place, MAX.fromOnePlace),
    or(
      isUnder(runtime, account, MAX.onAccount),
      isUnder(runtime, pair, MAX.onAttackedAccountFromOnePlace),
    ),
  );
  return { counters: [pair, place, account], allowed };
}

function counter(...key: string[]): Counter {
  return { key: ["sign-in", ...key], windowMinutes: WINDOW_MINUTES };
}
