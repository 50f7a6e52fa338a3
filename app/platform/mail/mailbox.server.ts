import type { Bindings } from "../bindings";
import type { Delivery, MailMessage } from "./message";

type Mailbox = NonNullable<Bindings["MAILBOX"]>;

export interface KeptMail extends MailMessage {
  receivedAtMs: number;
}

/** A service binding ignores the host. */
const ADDRESS = "http://mailbox/";

export async function keepInMailbox(mailbox: Mailbox, message: MailMessage): Promise<Delivery> {
  const response = await mailbox.fetch(ADDRESS, { method: "POST", body: JSON.stringify(message) });
  if (response.ok) return { outcome: "sent" };
  return { outcome: "failed", reason: `mailbox (${response.status})` };
}

/** Newest first. */
export async function readMailbox(mailbox: Mailbox): Promise<KeptMail[]> {
  return (await mailbox.fetch(ADDRESS)).json();
}
