import { vi } from "vitest";
import type { FakeResend } from "../support/fakes/resend";
import type { Site } from "../support/site";

export const DEPOSIT = {
  kind: "deposit",
  time: "2024-01-01T19:00:00Z",
  account: "Kraken",
  receivedAsset: "EUR",
  receivedQuantity: "1",
};

export function mailsTo(resend: FakeResend, email: string, subject = /(?:)/) {
  return resend.mails.filter((mail) => mail.to.includes(email) && subject.test(mail.subject));
}

/** The site, for the helpers that read its mailbox, when its mail goes to Resend. */
export function withResend(site: Pick<Site, "url">, resend: FakeResend): Site {
  const waitForMail = (to, subject) =>
    vi.waitUntil(() => mailsTo(resend, to, subject).at(-1), { timeout: 45_000, interval: 25 });
  return Object.assign(Object.create(site), { waitForMail });
}
