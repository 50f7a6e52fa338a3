import type { Bindings } from "../bindings";
import type { Config } from "../config";
import { keepInMailbox } from "./mailbox.server";
import type { BatchDelivery, Delivery, MailMessage } from "./message";
import { sendBatchWithResend, sendWithResend } from "./resend.server";

export async function sendMail(
  config: Config,
  bindings: Bindings,
  message: MailMessage,
): Promise<Delivery> {
  if (config.resendApiKey) return sendWithResend(config.resendApiKey, config.mailFrom, message);
  if (bindings.MAILBOX) return keepInMailbox(bindings.MAILBOX, message);
  return { outcome: "failed", reason: "RESEND_API_KEY is not set" };
}

/** The same `key` is delivered once, however often it is sent within a day. */
export async function sendMailBatch(
  config: Config,
  bindings: Bindings,
  key: string,
  messages: MailMessage[],
): Promise<BatchDelivery> {
  const { resendApiKey, mailFrom } = config;
  if (resendApiKey) return sendBatchWithResend(resendApiKey, mailFrom, key, messages);
  for (const message of messages) {
    const delivery = await sendMail(config, bindings, message);
    if (delivery.outcome !== "sent") return delivery;
  }
  return { outcome: "sent", refusedCount: 0 };
}
