import { randomUUID } from "node:crypto";
import type { Fake } from "./server";

export type DiscordFailure = { status: 429; retryAfterSeconds: number } | { status: 404 | 500 };
export type DiscordMessage = { content: string; allowed_mentions?: { parse: string[] } };

/** "Execute Webhook" of https://discord.com/developers/docs/resources/webhook. */
export class FakeDiscord implements Fake {
  readonly host = "discord.com";
  readonly webhookUrl = `https://discord.com/api/webhooks/1234567890/${randomUUID()}`;
  /** Oldest first. */
  readonly messages: DiscordMessage[] = [];
  /** Every request, refused or not. */
  attempts = 0;
  readonly #failures: DiscordFailure[] = [];

  /** Each failure answers one request, in order. */
  failNext(...failures: DiscordFailure[]): void {
    this.#failures.push(...failures);
  }

  async handle(request: Request): Promise<Response> {
    this.attempts += 1;
    const url = new URL(request.url);
    if (!request.headers.get("user-agent")) return new Response("Forbidden", { status: 403 });
    const failure = this.#failures.shift();
    if (failure?.status === 404 || url.origin + url.pathname !== this.webhookUrl) {
      return Response.json({ message: "Unknown Webhook", code: 10015 }, { status: 404 });
    }
    if (failure?.status === 429) {
      const body = { message: "You are being rate limited.", global: false };
      return Response.json({ ...body, retry_after: failure.retryAfterSeconds }, { status: 429 });
    }
    if (failure) return new Response("<html>Server error</html>", { status: 500 });

    if (request.method === "GET") return Response.json({ type: 1, name: "Vigie" });

    const message = await request.json();
    if (!message.content || message.content.length > 2000) {
      return Response.json({ message: "Invalid Form Body", code: 50035 }, { status: 400 });
    }
    this.messages.push(message);
    if (url.searchParams.get("wait") !== "true") return new Response(null, { status: 204 });
    return Response.json({ id: String(this.messages.length), content: message.content });
  }
}
