import { eq } from "drizzle-orm";
import { endedMail, paymentFailedMail, subscribedMail, trialEndingMail } from "~/copy/mail/billing";
import { requestDoneMail, requestReceivedMail } from "~/copy/mail/contract-requests";
import type { MailContent } from "~/copy/mail/layout";
import { receiptPath } from "~/domain/billing/paths";
import { liveSubscription } from "~/domain/billing/records";
import { users } from "~db/schema/accounts";
import { billingInvoices, billingSubscriptions, contractRequests } from "~db/schema/billing";
import { entitlements, preferences } from "~db/schema/members";
import type { BillingNotice } from "~db/schema/outbox";
import type { Context } from "../context.server";
import { receiptToken, toReceipt } from "./requests/receipt.server";

type Mail = { to: string; content: MailContent } | null;

/** Null when the mail has lost its point: the invoice is paid, the account is gone. */
export function composeBillingMail(ctx: Context, notice: BillingNotice, id: string): Promise<Mail> {
  switch (notice) {
    case "trial-ending":
      return aboutTrial(ctx, id);
    case "subscribed":
    case "ended":
      return aboutSubscription(ctx, id, notice === "ended" ? endedMail : subscribedMail);
    case "payment-failed":
      return aboutInvoice(ctx, id);
    case "request-received":
    case "request-done":
      return aboutRequest(
        ctx,
        id,
        notice === "request-done" ? requestDoneMail : requestReceivedMail,
      );
  }
}

interface Reader {
  to: string;
  appUrl: string;
  timeZone: string;
  held: (typeof entitlements.$inferSelect)[];
}

async function findReader({ db, config }: Context, userId: string): Promise<Reader | undefined> {
  const [[user], held] = await db.batch([
    db
      .select({ to: users.email, timeZone: preferences.timeZone })
      .from(users)
      .innerJoin(preferences, eq(preferences.userId, users.id))
      .where(eq(users.id, userId)),
    db.select().from(entitlements).where(eq(entitlements.userId, userId)),
  ]);
  return user && { ...user, appUrl: config.appUrl, held };
}

async function aboutTrial(ctx: Context, userId: string): Promise<Mail> {
  const reader = await findReader(ctx, userId);
  const trial = reader?.held.find(({ source }) => source === "trial");
  if (!reader || !trial) return null;
  const isCovered = reader.held.some(
    ({ source, endsAtMs }) => source === "grant" && endsAtMs > trial.endsAtMs,
  );
  const live = liveSubscription(
    await ctx.db.select().from(billingSubscriptions).where(eq(billingSubscriptions.userId, userId)),
  );
  if (isCovered && !live) return null;
  const next = live?.endsAtMs === null ? live : undefined;
  return { to: reader.to, content: trialEndingMail(reader, trial.endsAtMs, next) };
}

async function aboutSubscription(ctx: Context, id: string, write: typeof endedMail): Promise<Mail> {
  const [subscription] = await ctx.db
    .select()
    .from(billingSubscriptions)
    .where(eq(billingSubscriptions.id, id));
  const reader = subscription && (await findReader(ctx, subscription.userId));
  return reader ? { to: reader.to, content: write(reader, subscription) } : null;
}

async function aboutInvoice(ctx: Context, id: string): Promise<Mail> {
  const [invoice] = await ctx.db.select().from(billingInvoices).where(eq(billingInvoices.id, id));
  const reader = invoice && (await findReader(ctx, invoice.userId));
  if (!reader || invoice.state !== "open") return null;
  const accessEndMs = reader.held.find(({ source }) => source === "subscription")?.endsAtMs;
  return { to: reader.to, content: paymentFailedMail(reader, invoice.totalCents, accessEndMs) };
}

async function aboutRequest(
  ctx: Context,
  id: string,
  write: typeof requestDoneMail,
): Promise<Mail> {
  const [request] = await ctx.db.select().from(contractRequests).where(eq(contractRequests.id, id));
  if (!request?.email) return null;
  const url = ctx.config.appUrl + receiptPath(receiptToken(ctx, id));
  return { to: request.email, content: write(toReceipt(request, ctx.nowMs), url) };
}
