import { and, eq, inArray } from "drizzle-orm";
import type { CustomerState } from "~/domain/billing/records";
import { sign } from "~/platform/secrets.server";
import { users } from "~db/schema/accounts";
import { affiliateCodes, affiliateConversions } from "~db/schema/affiliate";
import {
  billingCards,
  billingCustomers,
  billingInvoices,
  billingSubscriptions,
  recurringMoves,
} from "~db/schema/billing";
import { affiliateAccounts, affiliatePayers, commissionEntries } from "~db/schema/commissions";
import type { Runtime } from "../../context.server";

/** What the database holds about a customer, read at one instant. */
export interface Known {
  customerId: string;
  userId: string;
  appliedTicket: number;
  /** Undefined once the account is erased. */
  email: string | undefined;
  subscriptions: (typeof billingSubscriptions.$inferSelect)[];
  invoices: (typeof billingInvoices.$inferSelect)[];
  moves: (typeof recurringMoves.$inferSelect)[];
  /** The cards that Stripe has just named, and every member known to have paid with one. */
  cardHashes: string[];
  cardHolders: (typeof billingCards.$inferSelect)[];
  /** Undefined unless both the member and their affiliate still have an account. */
  affiliate: { id: string; email: string; code: string; rateBps: number | null } | undefined;
  payer: typeof affiliatePayers.$inferSelect | undefined;
  entries: (typeof commissionEntries.$inferSelect)[];
}

export async function readKnown(
  { db, config }: Runtime,
  { id: customerId, userId }: { id: string; userId: string },
  { cardFingerprints }: CustomerState,
): Promise<Known> {
  const cardHashes = cardFingerprints.map((print) => sign(config.secret, "card", print));
  const ownSubscriptions = eq(billingSubscriptions.userId, userId);
  const ownInvoices = eq(billingInvoices.userId, userId);
  const subscriptionIds = db
    .select({ id: billingSubscriptions.id })
    .from(billingSubscriptions)
    .where(ownSubscriptions);
  const invoiceIds = db.select({ id: billingInvoices.id }).from(billingInvoices).where(ownInvoices);

  const [
    [customer],
    [user],
    subscriptions,
    invoices,
    moves,
    cardHolders,
    [affiliate],
    [payer],
    entries,
  ] = await db.batch([
    db.select().from(billingCustomers).where(eq(billingCustomers.id, customerId)),
    db.select({ email: users.email }).from(users).where(eq(users.id, userId)),
    db.select().from(billingSubscriptions).where(ownSubscriptions),
    db.select().from(billingInvoices).where(ownInvoices),
    db.select().from(recurringMoves).where(inArray(recurringMoves.subscriptionId, subscriptionIds)),
    db.select().from(billingCards).where(inArray(billingCards.cardHash, cardHashes)),
    db
      .select({
        id: users.id,
        email: users.email,
        code: affiliateCodes.code,
        rateBps: affiliateAccounts.rateBps,
      })
      .from(affiliateConversions)
      .innerJoin(affiliateCodes, eq(affiliateCodes.code, affiliateConversions.code))
      .innerJoin(users, eq(users.id, affiliateCodes.userId))
      .leftJoin(affiliateAccounts, eq(affiliateAccounts.userId, users.id))
      .where(
        and(
          eq(affiliateConversions.userId, userId),
          eq(affiliateConversions.conversionType, "signup"),
        ),
      ),
    db.select().from(affiliatePayers).where(eq(affiliatePayers.customerId, customerId)),
    db.select().from(commissionEntries).where(inArray(commissionEntries.invoiceId, invoiceIds)),
  ]);
  if (!customer) throw new Error(`The customer ${customerId} has left the books.`);

  return {
    customerId,
    userId,
    appliedTicket: customer.appliedTicket,
    email: user?.email,
    subscriptions,
    invoices,
    moves,
    cardHashes,
    cardHolders,
    affiliate,
    payer,
    entries,
  };
}
