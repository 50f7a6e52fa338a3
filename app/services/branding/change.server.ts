import { eq } from "drizzle-orm";
import * as z from "zod";
import { BRANDING } from "~/copy/branding";
import { FIELDS } from "~/copy/errors";
import { BRAND_NAME_LENGTH } from "~/domain/branding";
import { brandings } from "~db/schema/branding";
import { defineService } from "../define.server";
import { checkboxField, lineField, noInput } from "../fields";
import { OWN_ACCOUNT } from "../policy.server";
import { checkLogo } from "./check-logo.server";

type Logo = Partial<Pick<typeof brandings.$inferSelect, "logoFormat" | "logoBase64">>;

/** Without a new logo, the stored one stays unless `dropsLogo`. */
export const saveBranding = defineService({
  policy: { ...OWN_ACCOUNT, plan: "branding" },
  input: z.object({
    name: lineField(BRAND_NAME_LENGTH).min(1, FIELDS.required),
    colour: z
      .string(BRANDING.badColour)
      .toLowerCase()
      .regex(/^#[0-9a-f]{6}$/, BRANDING.badColour),
    logo: z.file(BRANDING.notAnImage).optional(),
    dropsLogo: checkboxField,
  }),
  async run({ db, actor }, { name, colour, logo, dropsLogo }) {
    const dropped: Logo = dropsLogo ? { logoFormat: null, logoBase64: null } : {};
    const set = {
      name,
      colour,
      version: crypto.randomUUID(),
      ...(logo ? await toLogo(logo) : dropped),
    };
    await db
      .insert(brandings)
      .values({ userId: actor.id, ...set })
      .onConflictDoUpdate({ target: brandings.userId, set });
  },
});

export const removeBranding = defineService({
  policy: OWN_ACCOUNT,
  input: noInput,
  async run({ db, actor }) {
    await db.delete(brandings).where(eq(brandings.userId, actor.id));
  },
});

async function toLogo(file: File): Promise<Logo> {
  const bytes = Buffer.from(await file.arrayBuffer());
  return { logoFormat: checkLogo(bytes), logoBase64: bytes.toString("base64") };
}
