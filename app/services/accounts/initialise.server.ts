import { eq, exists, type SQL, sql } from "drizzle-orm";
import { ACCOUNTS } from "~/copy/accounts";
import { NOTIFICATIONS } from "~/copy/notifications";
import { localPart } from "~/domain/accounts/email-address";
import { preferencesFrom } from "~/domain/accounts/onboarding";
import { DAY_MS } from "~/domain/durations";
import { TRIAL } from "~/domain/plans";
import { foundingSeats, profiles, userRoles, users } from "~db/schema/accounts";
import { entitlements, preferences } from "~db/schema/members";
import { userPortfolios } from "~db/schema/portfolios";
import { issueCode } from "../affiliate/issue-code.server";
import { audit } from "../audit/record.server";
import type { Write } from "../commit.server";
import type { Context } from "../context.server";
import { notify } from "../notifications/notify.server";
import { watchAssets } from "../watchlist/watch-assets.server";
import type { User } from "./email-tokens.server";

const FOUNDING_SEATS = 2;

/** Turns a sign-up into a member. Belongs in the batch that spends the emailed token. */
export function initialiseAccount(ctx: Context, user: User): Write[] {
  const { db, nowMs } = ctx;
  const userId = user.id;
  const choices = user.pendingSignUp?.choices ?? null;
  const displayName = user.pendingSignUp?.displayName ?? localPart(user.email);
  const portfolio = { name: ACCOUNTS.defaultPortfolio, isDefault: true, currency: "USD" } as const;
  const trial = {
    source: "trial",
    plan: TRIAL.plan,
    endsAtMs: nowMs + TRIAL.days * DAY_MS,
  } as const;

  return [
    db.update(users).set({ confirmedAtMs: nowMs, pendingSignUp: null }).where(eq(users.id, userId)),
    db.insert(profiles).values({ id: userId, displayName }),
    db.insert(userPortfolios).values({ id: crypto.randomUUID(), userId, ...portfolio }),
    ...(user.demoEndsAtMs === null ? [takeSeat(ctx, userId)] : []),
    db.insert(userRoles).values({ userId, role: firstRole(ctx, user) }),
    db.insert(preferences).values({ userId, ...preferencesFrom(choices) }),
    ...watchAssets(ctx, userId, choices?.markets ?? []),
    db.insert(entitlements).values({ userId, ...trial }),
    issueCode(ctx, userId),
    notify(ctx, userId, NOTIFICATIONS.trialStarted),
    audit(ctx, "account.confirmed", { actorId: userId }),
  ];
}

function takeSeat({ db }: Context, userId: string): Write {
  const isFree = sql`${db.$count(foundingSeats)} < ${FOUNDING_SEATS}`;
  return db.insert(foundingSeats).select(sql`select ${userId} where ${isFree}`);
}

/** Decided inside the batch, where confirmations cannot race for the seats. */
function firstRole({ db, config }: Context, { id, email }: User): SQL | "admin" | "user" {
  if (config.adminEmails.length > 0) return config.adminEmails.includes(email) ? "admin" : "user";
  const seat = db.select().from(foundingSeats).where(eq(foundingSeats.userId, id));
  return sql`iif(${exists(seat)}, 'admin', 'user')`;
}
