import { localPart, normalizeEmail } from "../accounts/email-address";

export const SUSPICIONS = ["same-mailbox", "same-billing-email", "same-card"] as const;
export type Suspicion = (typeof SUSPICIONS)[number];

export const DECISIONS = ["approved", "rejected"] as const;
export type Decision = (typeof DECISIONS)[number];

const GMAIL = ["gmail.com", "googlemail.com"];

/** The inbox behind an address: no `+tag`, and no dots at Gmail, which ignores them. */
function mailboxOf(address: string): string {
  const email = normalizeEmail(address);
  const name = localPart(email).replace(/\+.*/, "");
  const domain = email.slice(email.indexOf("@") + 1);
  return GMAIL.includes(domain) ? `${name.replaceAll(".", "")}@gmail.com` : `${name}@${domain}`;
}

export interface Parties {
  affiliateEmail: string;
  accountEmail: string;
  billingEmails: readonly string[];
  sharesCard: boolean;
}

export function suspicionOf(parties: Parties): Suspicion | null {
  const affiliate = mailboxOf(parties.affiliateEmail);
  if (mailboxOf(parties.accountEmail) === affiliate) return "same-mailbox";
  if (parties.billingEmails.map(mailboxOf).includes(affiliate)) return "same-billing-email";
  return parties.sharesCard ? "same-card" : null;
}

/** A suspect case earns nothing until an admin approves it. */
export function earnsCommission(suspicion: Suspicion | null, decision: Decision | null): boolean {
  return decision ? decision === "approved" : suspicion === null;
}
