import { and, eq, type SQL } from "drizzle-orm";
import type { Channel } from "~/domain/alerts/delivery";
import { decrypt, encrypt } from "~/platform/encryption.server";
import type { Query, Statement } from "~db/client";
import { alertChannels } from "~db/schema/alerts";
import type { Context, Member, Runtime } from "../../context.server";

export type Connection = typeof alertChannels.$inferSelect;
type ChannelKey = Pick<Connection, "userId" | "channel">;

export function isChannelOf({ userId, channel }: ChannelKey): SQL | undefined {
  return and(eq(alertChannels.userId, userId), eq(alertChannels.channel, channel));
}

export function selectConnections({ db, actor }: Context<Member>): Query<Connection[]> {
  return db.select().from(alertChannels).where(eq(alertChannels.userId, actor.id));
}

/** The channels on which a message could leave now. */
export function usableChannels({ config }: Runtime, connections: Connection[]): Channel[] {
  const usable = connections
    .filter(({ userId, address }) => address && decrypt(config.secret, userId, address))
    .filter(({ channel }) => channel !== "telegram" || config.telegramBotToken);
  return ["email", ...usable.map(({ channel }) => channel)];
}

export function saveConnection(
  { db, config }: Runtime,
  key: ChannelKey,
  { address, label }: { address: string; label: string },
): Statement {
  const set = { address: encrypt(config.secret, key.userId, address), label, notBeforeMs: 0 };
  return db
    .insert(alertChannels)
    .values({ ...key, ...set })
    .onConflictDoUpdate({ target: [alertChannels.userId, alertChannels.channel], set });
}
