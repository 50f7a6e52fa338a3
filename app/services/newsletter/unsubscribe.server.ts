import { eq } from "drizzle-orm";
import * as z from "zod";
import { NEWSLETTER } from "~/copy/audience";
import { equalSecrets, sign } from "~/platform/secrets.server";
import { newsletterSubscribers } from "~db/schema/audience";
import type { Runtime } from "../context.server";
import { defineService } from "../define.server";
import { Refusal } from "../refusal";

/** Signed rather than stored: it must work in every mail, for as long as the mail exists. */
export function unsubscribeUrl(runtime: Runtime, subscriberId: string): string {
  return `${runtime.config.appUrl}/newsletter/unsubscribe?token=${tokenOf(runtime, subscriberId)}`;
}

/** Erases the address. A second click is no error. */
export const unsubscribe = defineService({
  policy: { role: "anyone" },
  input: z.object({ token: z.string().catch("") }),
  async run(ctx, { token }) {
    const [id = ""] = token.split(".");
    if (!equalSecrets(token, tokenOf(ctx, id))) throw new Refusal("invalid", NEWSLETTER.brokenLink);
    await ctx.db.delete(newsletterSubscribers).where(eq(newsletterSubscribers.id, id));
  },
});

function tokenOf({ config }: Runtime, subscriberId: string): string {
  return `${subscriberId}.${sign(config.secret, "unsubscribe", subscriberId)}`;
}
