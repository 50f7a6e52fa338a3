import { eq } from "drizzle-orm";
import {
  addressChangeAskedMail,
  addressChangedMail,
  newAddressMail,
} from "~/copy/mail/account-changes";
import type { MailContent } from "~/copy/mail/layout";
import { emailChanges } from "~db/schema/account-security";
import type { Letter } from "~db/schema/outbox";
import type { Runtime } from "../context.server";
import { LINK_HOURS, tokenOfChange } from "./pending.server";

export async function composeEmailChangeMail(
  runtime: Runtime,
  { step, changeId }: Extract<Letter, { kind: "email-change" }>,
): Promise<{ to: string; content: MailContent } | null> {
  const { appUrl } = runtime.config;
  const [change] = await runtime.db
    .select()
    .from(emailChanges)
    .where(eq(emailChanges.id, changeId));
  if (!change) return null;
  if (step === "asked") return { to: change.oldEmail, content: addressChangeAskedMail(appUrl) };
  if (step === "done") return { to: change.oldEmail, content: addressChangedMail(appUrl) };
  if (change.status !== "pending") return null;

  const url = `${appUrl}/auth/new-email?token=${tokenOfChange(runtime, changeId)}`;
  return { to: change.newEmail, content: newAddressMail(url, LINK_HOURS) };
}
