import { eq } from "drizzle-orm";
import { briefMail } from "~/copy/mail/brief";
import { type MailContent, unsubscribeHeaders } from "~/copy/mail/layout";
import { localDay } from "~/domain/brief/schedule";
import { users } from "~db/schema/accounts";
import { briefSubscriptions } from "~db/schema/brief";
import { preferences } from "~db/schema/members";
import type { Context } from "../context.server";
import { memberColumns, toMember } from "../identity/member-query.server";
import { selectBooks, toOpenBooks } from "../ledger/open-books.server";
import { selectQuotes, toQuote } from "../markets/quotes.server";
import { hasFeature } from "../policy.server";
import { toBrief } from "./assemble.server";
import { selectBrief } from "./select.server";
import { isSubscriptionOf, stopBriefUrl } from "./subscription.server";

type BriefMail = { to: string; content: MailContent; headers: Record<string, string> };

/** Null once its day is over, so that an outage of the mail provider ends in one brief, not three. */
export async function composeBriefMail(
  system: Context,
  { userId, day }: { userId: string; day: string },
): Promise<BriefMail | null> {
  const { db, nowMs, config } = system;
  const [row] = await db
    .select(memberColumns)
    .from(briefSubscriptions)
    .innerJoin(users, eq(users.id, briefSubscriptions.userId))
    .innerJoin(preferences, eq(preferences.userId, users.id))
    .where(isSubscriptionOf(userId));
  if (!row || localDay(nowMs, row.timeZone) > day) return null;
  const ctx = { ...system, actor: toMember(row, { kind: "job" }, system) };
  if (!hasFeature(ctx.actor, "analysis")) return null;

  const [quoteRows, readings, signals, limits, counts, ...booksRows] = await db.batch([
    selectQuotes(ctx),
    ...selectBrief(ctx),
    ...selectBooks(ctx, {}),
  ]);
  const books = await toOpenBooks(ctx, {}, booksRows);
  const quotes = quoteRows.map((quote) => toQuote(ctx, quote));
  const unsubscribeUrl = stopBriefUrl(ctx, userId);
  const content = briefMail(toBrief([readings, signals, limits, counts], quotes, books), {
    nowMs,
    timeZone: row.timeZone,
    isSimulated: books.valuation.isSimulated,
    appUrl: config.appUrl,
    unsubscribeUrl,
  });
  return { to: row.email, content, headers: unsubscribeHeaders(unsubscribeUrl) };
}
