import type { Delivery } from "../mail/message";
import { isTelegramToken } from "./addresses";
import { postJson, truncate } from "./post-json.server";

const MAX_LENGTH = 4096;

/** `chatId` is a number, or `@name` for a public channel. */
export type TelegramChat = { botToken: string; chatId: string };

/** Posts `text` as it reads. `rejected` means a wrong token, an unknown chat or a blocked bot. */
export async function sendToTelegram(chat: TelegramChat, text: string): Promise<Delivery> {
  if (!isTelegramToken(chat.botToken)) {
    return { outcome: "rejected", reason: "Telegram (not a bot token)" };
  }
  const url = new URL(`https://api.telegram.org/bot${chat.botToken}/sendMessage`);
  return postJson("Telegram", url, {
    chat_id: chat.chatId,
    text: truncate(text, MAX_LENGTH),
    link_preview_options: { is_disabled: true },
  });
}
