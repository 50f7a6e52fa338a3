import { eq } from "drizzle-orm";
import { ERRORS } from "~/copy/errors";
import type { Branding } from "~/domain/branding";
import { brandStylesheet } from "~/platform/brand-colours.server";
import { brandings } from "~db/schema/branding";
import type { Member } from "../context.server";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { hasFeature, OWN_ACCOUNT } from "../policy.server";
import { Refusal } from "../refusal";

/** It comes with the session. After a downgrade it stays stored, and unused. */
export function brandingInUse(member: Member): Branding | null {
  return hasFeature(member, "branding") ? member.branding : null;
}

export const readBrandStylesheet = defineService({
  policy: OWN_ACCOUNT,
  input: noInput,
  async run({ actor }) {
    const branding = brandingInUse(actor);
    if (!branding) throw new Refusal("not_found", ERRORS.notFound);
    return brandStylesheet(branding.colour);
  },
});

export const readLogo = defineService({
  policy: OWN_ACCOUNT,
  input: noInput,
  async run({ db, actor }) {
    const [logo] = await db
      .select({ format: brandings.logoFormat, base64: brandings.logoBase64 })
      .from(brandings)
      .where(eq(brandings.userId, actor.id));
    if (!logo?.base64) throw new Refusal("not_found", ERRORS.notFound);
    return { format: logo.format, bytes: new Uint8Array(Buffer.from(logo.base64, "base64")) };
  },
});
