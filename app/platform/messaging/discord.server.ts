import type { Delivery } from "../mail/message";
import { isDiscordWebhook } from "./addresses";
import { postJson, truncate } from "./post-json.server";

const MAX_LENGTH = 2000;

/** Posts `text` as it reads: no Markdown, no mention. After `rejected`, stop using the webhook. */
export async function sendToDiscord(webhookUrl: string, text: string): Promise<Delivery> {
  if (!isDiscordWebhook(webhookUrl)) {
    return { outcome: "rejected", reason: "Discord (not a webhook address)" };
  }
  const url = new URL(webhookUrl);
  // Otherwise Discord answers before it has saved the message.
  url.searchParams.set("wait", "true");
  const content = truncate(escapeMarkdown(text), MAX_LENGTH);
  return postJson("Discord", url, { content, allowed_mentions: { parse: [] } });
}

/** Addresses are left whole, since a backslash would break them. */
function escapeMarkdown(text: string): string {
  return text.replace(/https?:\/\/[^\s[\]]+|([\\*_~`|[\]<>#])/g, (match, mark) =>
    mark ? `\\${mark}` : match,
  );
}
