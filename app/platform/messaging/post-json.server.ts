import { SECOND_MS } from "~/domain/durations";
import type { Delivery } from "../mail/message";

const TIMEOUT_MS = 10 * SECOND_MS;
const DEFAULT_PAUSE_MS = 30 * SECOND_MS;

/** What Discord and Telegram put in the body of a 429, in seconds. */
type Limit = { retry_after?: unknown; parameters?: { retry_after?: unknown } } | null;

/** The address holds a secret, so a reason names the service and the status, and nothing else. */
export async function postJson(service: string, url: URL, payload: object): Promise<Delivery> {
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: { "Content-Type": "application/json", "User-Agent": "Vigie" },
      body: JSON.stringify(payload),
      redirect: "manual",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    // Error pages can be HTML.
    const body = (await response.json().catch(() => null)) as Limit;
    return interpret(`${service} (${response.status})`, response, body);
  } catch {
    return { outcome: "failed", reason: `${service} (no answer)` };
  }
}

function interpret(reason: string, { ok, status, headers }: Response, body: Limit): Delivery {
  if (ok) return { outcome: "sent" };
  if (status === 429) {
    const asked = body?.retry_after ?? body?.parameters?.retry_after ?? headers.get("retry-after");
    const retryAfterMs = Math.ceil(Number(asked) * SECOND_MS) || DEFAULT_PAUSE_MS;
    return { outcome: "limited", reason, retryAfterMs };
  }
  return { outcome: status >= 400 && status < 500 ? "rejected" : "failed", reason };
}

/** Cuts between characters, never inside a surrogate pair. */
export function truncate(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  return `${text.slice(0, maxLength - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}
