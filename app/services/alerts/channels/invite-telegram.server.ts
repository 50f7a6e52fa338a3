import { and, eq, gt } from "drizzle-orm";
import { CHANNEL_TEXTS } from "~/copy/alerts/messages";
import { MINUTE_MS } from "~/domain/durations";
import { readBotName } from "~/platform/messaging/telegram-inbox.server";
import { sha256, sign } from "~/platform/secrets.server";
import type { Query } from "~db/client";
import { telegramInvitations } from "~db/schema/alerts";
import type { Context, Member, Runtime } from "../../context.server";
import { defineService } from "../../define.server";
import { noInput } from "../../fields";
import { OWN_ACCOUNT } from "../../policy.server";
import { Refusal } from "../../refusal";
import { throttle } from "../../throttle.server";

type Invitation = typeof telegramInvitations.$inferSelect;
export type InvitationView = { url: string; botName: string; code: string; expiresAtMs: number };

const LIFE_MS = 15 * MINUTE_MS;

/** Only the chat that sends the bot this code is linked: nobody can type in someone else's. */
export const inviteToTelegram = defineService({
  policy: OWN_ACCOUNT,
  input: noInput,
  async run(ctx) {
    const botName = await readBotName(await borrowBot(ctx));
    if (!botName) throw new Refusal("conflict", CHANNEL_TEXTS.telegramDown);
    const terms = { userId: ctx.actor.id, expiresAtMs: ctx.nowMs + LIFE_MS };
    const row = { ...terms, botName, codeHash: sha256(codeOf(ctx, terms)) };
    await ctx.db
      .insert(telegramInvitations)
      .values(row)
      .onConflictDoUpdate({ target: telegramInvitations.userId, set: row });
  },
});

/** The site's token, for a call made on a member's behalf: all members share the bot's limits. */
export async function borrowBot(ctx: Context<Member>): Promise<string> {
  const { config, actor } = ctx;
  if (!config.telegramBotToken) throw new Refusal("conflict", CHANNEL_TEXTS.noBot);
  await throttle(ctx, [{ key: ["telegram-link", actor.id], max: 20, windowMinutes: 15 }]);
  return config.telegramBotToken;
}

export function selectInvitation({ db, actor, nowMs }: Context<Member>): Query<Invitation[]> {
  const { userId, expiresAtMs } = telegramInvitations;
  return db
    .select()
    .from(telegramInvitations)
    .where(and(eq(userId, actor.id), gt(expiresAtMs, nowMs)));
}

export function describeInvitation(runtime: Runtime, invitation: Invitation): InvitationView {
  const { botName, expiresAtMs } = invitation;
  const code = codeOf(runtime, invitation);
  return { url: `https://t.me/${botName}?start=${code}`, botName, code, expiresAtMs };
}

/** Within the 64 characters of base64url that a `start` parameter may have. */
function codeOf({ config }: Runtime, terms: Pick<Invitation, "userId" | "expiresAtMs">): string {
  return sign(config.secret, "telegram-link", terms.userId, terms.expiresAtMs).slice(0, 24);
}
