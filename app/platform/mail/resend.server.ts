import { type ErrorResponse, Resend } from "resend";
import { HOUR_MS, SECOND_MS } from "~/domain/durations";
import type { BatchDelivery, Delivery, MailMessage } from "./message";

const TIMEOUT_MS = 10 * SECOND_MS;

export async function sendWithResend(
  apiKey: string,
  from: string,
  { id, ...content }: MailMessage,
): Promise<Delivery> {
  const options = { idempotencyKey: id, signal: AbortSignal.timeout(TIMEOUT_MS) };
  // The SDK returns its errors, network failures included.
  const { error, headers } = await new Resend(apiKey).emails.send({ from, ...content }, options);
  return error ? interpret(error, Number(headers?.["retry-after"])) : { outcome: "sent" };
}

/** One request, under one idempotency key. */
export async function sendBatchWithResend(
  apiKey: string,
  from: string,
  key: string,
  messages: MailMessage[],
): Promise<BatchDelivery> {
  const mails = messages.map(({ id: _id, ...content }) => ({ from, ...content }));
  const options = {
    idempotencyKey: key,
    // By default, one bad address fails the whole batch.
    batchValidation: "permissive" as const,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  };
  const { data, error, headers } = await new Resend(apiKey).batch.send(mails, options);
  if (!error) return { outcome: "sent", refusedCount: data.errors?.length ?? 0 };
  const delivery = interpret(error, Number(headers?.["retry-after"]));
  return delivery.outcome === "sent" ? { outcome: "sent", refusedCount: 0 } : delivery;
}

function interpret({ name, statusCode }: ErrorResponse, retryAfterSeconds: number): Delivery {
  // Resend's own message can quote the recipient, which staff and logs must not see.
  const reason = `${name} (${statusCode ?? "no answer"})`;
  // The key was used with another payload: the first version has left.
  if (name === "invalid_idempotent_request") return { outcome: "sent" };
  if (statusCode === 429) {
    const fallbackMs = name === "rate_limit_exceeded" ? SECOND_MS : HOUR_MS;
    const retryAfterMs = retryAfterSeconds > 0 ? retryAfterSeconds * SECOND_MS : fallbackMs;
    return { outcome: "limited", reason, retryAfterMs };
  }
  // A bad key or an unverified domain (401, 403) is worth retrying: the operator can mend it.
  return { outcome: statusCode === 400 || statusCode === 422 ? "rejected" : "failed", reason };
}
