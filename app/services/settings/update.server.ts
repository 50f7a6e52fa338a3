import * as z from "zod";
import { ADMIN } from "~/copy/admin";
import { COMMUNITY } from "~/copy/community";
import { FIELDS } from "~/copy/errors";
import { PASSWORD_LENGTH, type Settings } from "~/domain/settings";
import { settings } from "~db/schema/operations";
import { audit } from "../audit/record.server";
import { commit } from "../commit.server";
import type { Context } from "../context.server";
import { defineService, type Service } from "../define.server";
import { checkboxField, emailField, integerField, lineField, numberField } from "../fields";
import { ADMIN_ONLY } from "../policy.server";
import { Refusal } from "../refusal";

export function saveSection<K extends keyof Settings>(
  ctx: Context,
  section: K,
  value: Settings[K],
): Promise<void> {
  return commit(ctx, [
    ctx.db
      .insert(settings)
      .values({ section, value })
      .onConflictDoUpdate({ target: settings.section, set: { value } }),
    audit(ctx, "settings.changed", { detail: section }),
  ]);
}

function defineSectionUpdate<K extends keyof Settings, S extends z.ZodType<Settings[K]>>(
  section: K,
  input: S,
): Service<S, void> {
  return defineService({
    policy: ADMIN_ONLY,
    input,
    run: (ctx, value) => saveSection(ctx, section, value),
  });
}

export const updateAccountSettings = defineSectionUpdate(
  "accounts",
  z.object({
    passwordMinLength: integerField(PASSWORD_LENGTH.min, PASSWORD_LENGTH.highestMin),
    signUpsOpen: checkboxField,
  }),
);

export const updateAffiliateSettings = defineSectionUpdate(
  "affiliate",
  z.object({ cookieNeedsConsent: checkboxField }),
);

export const updateBrandSettings = defineSectionUpdate(
  "brand",
  z.object({
    name: lineField(24)
      .min(1, FIELDS.required)
      .regex(/^[\p{L}\p{N} &'.-]+$/u, ADMIN.siteNameCharacters),
    description: lineField(200).min(1, FIELDS.required),
  }),
);

export const updateCommunitySettings = defineSectionUpdate(
  "community",
  z.object({
    discordInvite: lineField(100)
      .regex(/^https:\/\/(discord\.gg|discord\.com\/invite)\/[\w-]+$/, COMMUNITY.discordInvite)
      .optional(),
  }),
);

export const updateSupportSettings = defineSectionUpdate(
  "support",
  z.object({
    hours: lineField(100).optional(),
    delay: lineField(40).optional(),
    priorityDelay: lineField(40).optional(),
    dedicatedHours: lineField(40).optional(),
  }),
);

export const updateSecuritySettings = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ staffNeedsTwoFactors: checkboxField }),
  run(ctx, value) {
    if (value.staffNeedsTwoFactors && !ctx.actor.hasTwoFactors)
      throw new Refusal("conflict", ADMIN.ownTwoFactorsFirst);
    return saveSection(ctx, "security", value);
  },
});

export const updateCommissionTerms = defineSectionUpdate(
  "commissions",
  z
    .object({
      ratePercent: numberField(0, 100),
      months: integerField(1, 120),
      holdDays: integerField(0, 180),
    })
    .transform(({ ratePercent, ...rest }) => ({ rateBps: Math.round(ratePercent * 100), ...rest })),
);

const detail = lineField(300).optional();

export const updateCompanySettings = defineSectionUpdate(
  "company",
  z.object({
    name: detail,
    address: detail,
    phone: detail,
    registration: detail,
    capital: detail,
    vatNumber: detail,
    publicationDirector: detail,
    host: detail,
    mediator: detail,
    supportEmail: emailField.optional(),
  }),
);
