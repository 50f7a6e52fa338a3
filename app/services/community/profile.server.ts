import { and, eq, ne, notExists } from "drizzle-orm";
import * as z from "zod";
import { COMMUNITY } from "~/copy/community";
import { hasRole } from "~/domain/accounts/roles";
import { PSEUDONYM, pseudonymKey, soundsOfficial } from "~/domain/community/rules";
import { foldAccents } from "~/domain/fold-accents";
import { blocks, communityProfiles } from "~db/schema/community";
import { commit, guard } from "../commit.server";
import { defineService } from "../define.server";
import { lineField, noInput } from "../fields";
import { OWN_ACCOUNT } from "../policy.server";
import { Refusal } from "../refusal";
import { TAKE_PART } from "./visibility.server";

const { userId, pseudonym, handle, bio, isListed, suspendedUntilMs } = communityProfiles;

export const readOwnProfile = defineService({
  policy: OWN_ACCOUNT,
  input: noInput,
  async run({ db, actor, nowMs }) {
    const [[profile], blocked] = await db.batch([
      db
        .select({ pseudonym, bio, isListed, suspendedUntilMs })
        .from(communityProfiles)
        .where(eq(userId, actor.id)),
      db
        .select({ pseudonym, handle })
        .from(blocks)
        .innerJoin(communityProfiles, eq(userId, blocks.blockedId))
        .where(eq(blocks.userId, actor.id)),
    ]);
    return {
      profile: profile ?? null,
      blocked,
      isSuspended: (profile?.suspendedUntilMs ?? 0) > nowMs,
    };
  },
});

export const joinCommunity = defineService({
  policy: TAKE_PART,
  input: z.object({
    pseudonym: lineField(24).refine(
      (text) => PSEUDONYM.test(foldAccents(text)),
      COMMUNITY.pseudonymShape,
    ),
    bio: lineField(200).default(""),
  }),
  async run(ctx, typed) {
    const { db, actor, nowMs, settings } = ctx;
    if (
      !hasRole(actor.roles, "moderator") &&
      soundsOfficial(typed.pseudonym, settings.brand.name)
    ) {
      throw Refusal.ofField("pseudonym", COMMUNITY.pseudonymOfficial);
    }
    const set = { ...typed, handle: pseudonymKey(typed.pseudonym), isListed: true };
    const namesake = db
      .select()
      .from(communityProfiles)
      .where(and(eq(handle, set.handle), ne(userId, actor.id)));
    await commit(ctx, [
      guard(
        ctx,
        notExists(namesake),
        Refusal.ofField("pseudonym", COMMUNITY.pseudonymTaken, "conflict"),
      ),
      db
        .insert(communityProfiles)
        .values({ userId: actor.id, joinedAtMs: nowMs, ...set })
        .onConflictDoUpdate({ target: userId, set }),
    ]);
  },
});

export const leaveCommunity = defineService({
  policy: OWN_ACCOUNT,
  input: noInput,
  run: (ctx) =>
    commit(ctx, [
      ctx.db.update(communityProfiles).set({ isListed: false }).where(eq(userId, ctx.actor.id)),
    ]),
});
