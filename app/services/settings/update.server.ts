import * as z from "zod";
import { PASSWORD_LENGTH, type Settings } from "~/domain/settings";
import { settings } from "~db/schema/operations";
import { audit } from "../audit/record.server";
import { commit } from "../commit.server";
import { defineService, type Service } from "../define.server";
import { checkboxField, emailField, integerField, lineField } from "../fields";
import { ADMIN_ONLY } from "../policy.server";

function defineSectionUpdate<K extends keyof Settings, S extends z.ZodType<Settings[K]>>(
  section: K,
  input: S,
): Service<S, void> {
  return defineService({
    policy: ADMIN_ONLY,
    input,
    run: (ctx, value) =>
      commit(ctx, [
        ctx.db
          .insert(settings)
          .values({ section, value })
          .onConflictDoUpdate({ target: settings.section, set: { value } }),
        audit(ctx, "settings.changed", { detail: section }),
      ]),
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
