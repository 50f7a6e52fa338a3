import type { Config } from "~/platform/config";
import type { Delivery } from "~/platform/mail/message";
import { sendToDiscord } from "~/platform/messaging/discord.server";
import { sendToTelegram } from "~/platform/messaging/telegram.server";
import { sha256 } from "~/platform/secrets.server";

export interface PublicChannel {
  name: "Discord" | "Telegram";
  /** Its key in `head_publications`. */
  digest: string;
  send(text: string): Promise<Delivery>;
}

export function publicChannels({ signalChannels, telegramBotToken }: Config): PublicChannel[] {
  const { discordWebhookUrl, telegramChat } = signalChannels;
  const channels: PublicChannel[] = [];
  if (discordWebhookUrl) {
    channels.push({
      name: "Discord",
      digest: sha256(discordWebhookUrl),
      send: (text) => sendToDiscord(discordWebhookUrl, text),
    });
  }
  if (telegramChat && telegramBotToken) {
    channels.push({
      name: "Telegram",
      digest: sha256(`${telegramBotToken} ${telegramChat}`),
      send: (text) => sendToTelegram({ botToken: telegramBotToken, chatId: telegramChat }, text),
    });
  }
  return channels;
}
