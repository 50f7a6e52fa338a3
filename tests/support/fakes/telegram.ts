import { randomUUID } from "node:crypto";
import type { Fake } from "./server";

export type TelegramFailure = { status: 429; retryAfterSeconds: number } | { status: 403 | 500 };
export type TelegramMessage = { chat_id: string; text: string; parse_mode?: string };

/** `sendMessage`, `getMe` and `getUpdates` of https://core.telegram.org/bots/api. */
export class FakeTelegram implements Fake {
  readonly host = "api.telegram.org";
  readonly botToken = `123456:${randomUUID()}`;
  /** Oldest first. */
  readonly messages: TelegramMessage[] = [];
  /** Every request, refused or not. */
  attempts = 0;
  readonly #failures: TelegramFailure[] = [];
  #inbox: { update_id: number; message: object }[] = [];
  #lastUpdateId = 0;

  /** Someone writes to the bot. */
  receive(chat: { id: number; type?: string; username?: string }, text: string): void {
    const message = { chat: { type: "private", ...chat }, text };
    this.#inbox.push({ update_id: ++this.#lastUpdateId, message });
  }

  /** Each failure answers one request, in order. */
  failNext(...failures: TelegramFailure[]): void {
    this.#failures.push(...failures);
  }

  async handle(request: Request): Promise<Response> {
    this.attempts += 1;
    const [, bot, method] = new URL(request.url).pathname.split("/");
    if (bot !== `bot${this.botToken}`) return refusal(401, "Unauthorized");
    if (method === "getMe")
      return Response.json({ ok: true, result: { is_bot: true, username: "vigie_bot" } });
    if (method === "getUpdates") {
      const { offset = 0 } = await request.json();
      this.#inbox = this.#inbox.filter(({ update_id }) => update_id >= offset);
      return Response.json({ ok: true, result: this.#inbox.slice(0, 100) });
    }
    if (method !== "sendMessage") return refusal(404, "Not Found");
    const failure = this.#failures.shift();
    if (failure?.status === 429) {
      return refusal(429, "Too Many Requests", { retry_after: failure.retryAfterSeconds });
    }
    if (failure?.status === 403) return refusal(403, "Forbidden: bot was blocked by the user");
    if (failure) return new Response("<html>Server error</html>", { status: 500 });

    const message = await request.json();
    if (!message.chat_id) return refusal(400, "Bad Request: chat_id is empty");
    if (!message.text) return refusal(400, "Bad Request: message text is empty");
    if (message.text.length > 4096) return refusal(400, "Bad Request: message is too long");
    this.messages.push(message);
    return Response.json({ ok: true, result: { message_id: this.messages.length } });
  }
}

function refusal(status: number, description: string, parameters?: object): Response {
  return Response.json({ ok: false, error_code: status, description, parameters }, { status });
}
