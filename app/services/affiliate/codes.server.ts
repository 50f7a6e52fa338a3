import { and, eq, isNotNull, isNull, lt, lte, ne, notExists, or } from "drizzle-orm";
import * as z from "zod";
import { AFFILIATE } from "~/copy/affiliate";
import { FIELDS } from "~/copy/errors";
import { parseCode } from "~/domain/affiliate-code";
import { affiliateCodes } from "~db/schema/affiliate";
import { commit, guard } from "../commit.server";
import { defineService } from "../define.server";
import { lineField } from "../fields";
import { OWN_ACCOUNT } from "../policy.server";
import { Refusal } from "../refusal";
import { issueCode } from "./issue-code.server";

const MAX_CODES = 10;
const MAX_CAMPAIGNS = 30;
const OFFICIAL = /VIGIE|^(ADMIN|SUPPORT|OFFICIEL)/;

/** Earlier codes stay the member's, so that links already shared keep counting. */
export const chooseCode = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({ code: z.string(FIELDS.required) }),
  run(ctx, typed) {
    const { db, actor, nowMs } = ctx;
    const code = parseCode(typed.code);
    if (!code) throw Refusal.ofField("code", AFFILIATE.badCode);
    if (OFFICIAL.test(code)) throw Refusal.ofField("code", AFFILIATE.reservedCode);

    const { userId, campaign } = affiliateCodes;
    const rival = db
      .select()
      .from(affiliateCodes)
      .where(and(eq(affiliateCodes.code, code), or(ne(userId, actor.id), isNotNull(campaign))));
    const ownCount = db.$count(affiliateCodes, and(eq(userId, actor.id), isNull(campaign)));
    return commit(ctx, [
      guard(ctx, notExists(rival), Refusal.ofField("code", AFFILIATE.takenCode, "conflict")),
      db
        .insert(affiliateCodes)
        .values({ code, userId: actor.id, chosenAtMs: nowMs })
        .onConflictDoUpdate({ target: affiliateCodes.code, set: { chosenAtMs: nowMs } }),
      guard(
        ctx,
        lte(ownCount, MAX_CODES),
        Refusal.ofField("code", AFFILIATE.tooManyCodes(MAX_CODES)),
      ),
    ]);
  },
});

/** A campaign is one more code, with a name and figures of its own. */
export const createCampaign = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({ campaign: lineField(40).min(1, FIELDS.required) }),
  run(ctx, { campaign }) {
    const { db, actor } = ctx;
    const isOwn = eq(affiliateCodes.userId, actor.id);
    const namesake = db
      .select()
      .from(affiliateCodes)
      .where(and(isOwn, eq(affiliateCodes.campaign, campaign)));
    const ownCount = db.$count(affiliateCodes, and(isOwn, isNotNull(affiliateCodes.campaign)));
    const refuse = (message: string): Refusal => Refusal.ofField("campaign", message, "conflict");
    return commit(ctx, [
      guard(ctx, notExists(namesake), refuse(AFFILIATE.takenCampaign)),
      guard(ctx, lt(ownCount, MAX_CAMPAIGNS), refuse(AFFILIATE.tooManyCampaigns(MAX_CAMPAIGNS))),
      issueCode(ctx, actor.id, campaign),
    ]);
  },
});
