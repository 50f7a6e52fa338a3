import { and, eq } from "drizzle-orm";
import * as z from "zod";
import { ACCESS } from "~/copy/access";
import { FIELDS } from "~/copy/errors";
import { SPECIALISTS } from "~/domain/agent/specialists";
import { ownInstructions } from "~db/schema/agent-model";
import { mayReadHoldings } from "../agent/run-tool.server";
import { defineService } from "../define.server";
import { noInput, paragraphsField } from "../fields";
import { hasFeature, OWN_ACCOUNT } from "../policy.server";
import { Refusal } from "../refusal";
import { modelHost, selectConsent } from "./consent.server";

export type AgentPreferences = Awaited<ReturnType<typeof readAgentPreferences>>;

export const readAgentPreferences = defineService({
  policy: OWN_ACCOUNT,
  input: noInput,
  async run(ctx) {
    const { db, actor } = ctx;
    const [[consent], written] = await db.batch([
      selectConsent(ctx),
      db.select().from(ownInstructions).where(eq(ownInstructions.userId, actor.id)),
    ]);
    return {
      host: modelHost(ctx),
      readsHoldings: mayReadHoldings(ctx),
      consent: consent ? { host: consent.host, agreedAtMs: consent.agreedAtMs } : null,
      mayInstruct: hasFeature(actor, "own-instructions"),
      instructions: SPECIALISTS.map((specialist) => ({
        specialist,
        text: written.find((row) => row.specialist === specialist)?.text ?? "",
      })),
    };
  },
});

/** A blank text erases, which needs no plan. */
export const saveOwnInstructions = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({
    specialist: z.enum(SPECIALISTS, FIELDS.unknownChoice),
    text: paragraphsField(1500).optional(),
  }),
  async run({ db, actor }, { specialist, text }) {
    const { userId, specialist: column } = ownInstructions;
    if (!text) {
      await db.delete(ownInstructions).where(and(eq(userId, actor.id), eq(column, specialist)));
      return;
    }
    if (!hasFeature(actor, "own-instructions")) {
      throw new Refusal("plan_required", ACCESS.needsPlan("own-instructions"));
    }
    await db
      .insert(ownInstructions)
      .values({ userId: actor.id, specialist, text })
      .onConflictDoUpdate({ target: [userId, column], set: { text } });
  },
});
