import { and, gt, inArray } from "drizzle-orm";
import { CHANNEL_TEXTS } from "~/copy/alerts/messages";
import { excerpt } from "~/domain/intel/news";
import { readUpdates, type TelegramUpdate } from "~/platform/messaging/telegram-inbox.server";
import { sha256 } from "~/platform/secrets.server";
import { telegramInvitations } from "~db/schema/alerts";
import { commit } from "../../commit.server";
import type { Runtime } from "../../context.server";
import { defineService } from "../../define.server";
import { noInput } from "../../fields";
import { OWN_ACCOUNT } from "../../policy.server";
import { Refusal } from "../../refusal";
import { saveConnection, selectConnections, usableChannels } from "./connections.server";
import { borrowBot, selectInvitation } from "./invite-telegram.server";

/** Of 100 updates each. What is left is read at the next attempt. */
const MAX_PAGES = 5;
const MAX_LABEL_LENGTH = 40;

/**
 * Reads the bot's inbox rather than have Telegram call us, so it also works on a laptop. Reading
 * empties it: every code found is honoured, whichever member asked.
 */
export const linkTelegram = defineService({
  policy: OWN_ACCOUNT,
  input: noInput,
  async run(ctx) {
    const botToken = await borrowBot(ctx);
    let offset: number | undefined;
    for (let page = 0; page < MAX_PAGES; page++) {
      const updates = await readUpdates(botToken, offset);
      if (!updates && page === 0) throw new Refusal("conflict", CHANNEL_TEXTS.telegramDown);
      const last = updates?.at(-1);
      if (!updates || !last) break;
      await honourCodes(ctx, updates);
      offset = last.update_id + 1;
    }

    const [connections, [invitation]] = await ctx.db.batch([
      selectConnections(ctx),
      selectInvitation(ctx),
    ]);
    if (usableChannels(ctx, connections).includes("telegram")) return;
    const { codeNotSeen, invitationExpired } = CHANNEL_TEXTS;
    throw new Refusal("conflict", invitation ? codeNotSeen : invitationExpired);
  },
});

/** A code works once, for the first private chat that sent it. */
async function honourCodes(runtime: Runtime, updates: TelegramUpdate[]): Promise<void> {
  const { db, nowMs } = runtime;
  const senders = updates.flatMap(({ message }) => {
    const code = /^(?:\/start )?([\w-]+)$/.exec(message?.text?.trim() ?? "")?.[1];
    return code && message?.chat.type === "private" ? { hash: sha256(code), ...message.chat } : [];
  });
  const { codeHash, expiresAtMs } = telegramInvitations;
  const hashes = senders.map(({ hash }) => hash);
  const isAnswered = and(inArray(codeHash, hashes), gt(expiresAtMs, nowMs));
  const answered = await db.select().from(telegramInvitations).where(isAnswered);

  const connections = answered.flatMap(({ userId, codeHash }) => {
    const chat = senders.find(({ hash }) => hash === codeHash);
    if (!chat) return [];
    const name = chat.username ? `@${chat.username}` : (chat.first_name ?? "");
    const details = { address: String(chat.id), label: excerpt(name, MAX_LABEL_LENGTH) };
    return saveConnection(runtime, { userId, channel: "telegram" }, details);
  });
  await commit(runtime, [...connections, db.delete(telegramInvitations).where(isAnswered)]);
}
