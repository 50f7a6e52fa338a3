import {
  billingCards,
  billingCustomers,
  billingInvoices,
  billingSubscriptions,
  contractRequests,
} from "~db/schema/billing";
import { affiliateAccounts, affiliatePayers, commissionEntries } from "~db/schema/commissions";
import { byId, type Holding, holding } from "../holding";

const BOOKS = { fate: { kind: "kept", because: "Accounts are kept for ten years." } } as const;

export const BILLING_DATA: Holding[] = [
  holding(billingCustomers, byId(billingCustomers.userId), ["id"], BOOKS),
  holding(
    billingSubscriptions,
    byId(billingSubscriptions.userId),
    ["plan", "priceCents", "state", "startedAtMs", "periodEndMs", "endsAtMs"],
    BOOKS,
  ),
  holding(
    billingInvoices,
    byId(billingInvoices.userId),
    ["number", "state", "totalCents", "paidCents", "paidTaxCents", "refundedCents", "createdAtMs"],
    BOOKS,
  ),
  holding(billingCards, byId(billingCards.userId), []),
  holding(
    contractRequests,
    byId(contractRequests.userId),
    ["id", "kind", "name", "email", "requestedAtMs", "outcome", "endsAtMs", "refundedCents"],
    {
      fate: {
        kind: "kept",
        because: "It proves when a contract ended, and may yet have to end it.",
      },
    },
  ),
  holding(contractRequests, byId(contractRequests.userId), [], {
    fate: {
      kind: "anonymised",
      set: { name: null, email: null },
      because: "The proof needs neither.",
    },
  }),
  holding(affiliateAccounts, byId(affiliateAccounts.userId), ["rateBps", "payeeName"]),
  // Those whom the member referred. The rows are about them, so they are not exported.
  holding(affiliatePayers, byId(affiliatePayers.userId), [], BOOKS),
  holding(
    commissionEntries,
    byId(commissionEntries.userId),
    ["kind", "amountCents", "baseCents", "rateBps", "batchId"],
    BOOKS,
  ),
];
