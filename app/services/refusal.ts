import { ACCESS } from "~/copy/access";
import type { ToastMessage } from "~/copy/toast";
import { BILLING_PATH } from "~/domain/billing/paths";

export type RefusalCode =
  | "invalid"
  | "unauthenticated"
  | "forbidden"
  | "plan_required"
  | "not_found"
  | "method_not_allowed"
  | "conflict"
  | "too_large"
  | "unprocessable"
  | "too_many_requests"
  | "internal"
  | "unavailable";

interface Details {
  /** A heading for the message, where it is shown as a toast. */
  title?: string;
  /** Messages by input key. */
  fields?: Record<string, string>;
  retryAfterSeconds?: number;
}

/** An expected "no", with a French message that is safe to show. Anything else thrown is a bug. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly details: Details = {},
  ) {
    super(message);
  }

  static ofField(key: string, message: string, code: RefusalCode = "invalid"): Refusal {
    return new Refusal(code, message, { fields: { [key]: message } });
  }

  toToast(): ToastMessage {
    const { title } = this.details;
    if (title) return { tone: "error", title, description: this.message };
    if (this.code !== "plan_required") return { tone: "error", title: this.message };
    return {
      tone: "error",
      title: this.message,
      link: { to: BILLING_PATH, label: ACCESS.seePlans },
    };
  }
}
