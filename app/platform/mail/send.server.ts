import type { Bindings } from "../bindings";
import type { Config } from "../config";
import { keepInMailbox } from "./mailbox.server";
import type { Delivery, MailMessage } from "./message";
import { sendWithResend } from "./resend.server";

export async function sendMail(
  config: Config,
  bindings: Bindings,
  message: MailMessage,
): Promise<Delivery> {
  if (config.resendApiKey) return sendWithResend(config.resendApiKey, config.mailFrom, message);
  if (bindings.MAILBOX) return keepInMailbox(bindings.MAILBOX, message);
  return { outcome: "failed", reason: "RESEND_API_KEY is not set" };
}
