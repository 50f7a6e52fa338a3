export interface MailMessage {
  /** The same id is delivered once, however often it is sent. */
  id: string;
  to: string;
  subject: string;
  text: string;
  html: string;
  headers: Record<string, string>;
}

export type Delivery =
  | { outcome: "sent" }
  /** Trying again cannot help. */
  | { outcome: "rejected"; reason: string }
  /** The provider asks us to wait: not the mail's fault. */
  | { outcome: "limited"; reason: string; retryAfterMs: number }
  | { outcome: "failed"; reason: string };

/** Of a batch that left, the provider may have refused some addresses. */
export type BatchDelivery =
  Exclude<Delivery, { outcome: "sent" }> | { outcome: "sent"; refusedCount: number };
