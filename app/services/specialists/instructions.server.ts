import { and, desc, eq, max, sql } from "drizzle-orm";
import * as z from "zod";
import { DEFAULT_INSTRUCTIONS } from "~/copy/agent-model/instructions";
import { SPECIALIST_ADMIN } from "~/copy/agent-model/messages";
import { ERRORS, FIELDS } from "~/copy/errors";
import { SPECIALISTS } from "~/domain/agent/specialists";
import { instructionVersions as versions } from "~db/schema/agent-model";
import { audit } from "../audit/record.server";
import { commit, guard } from "../commit.server";
import type { Context } from "../context.server";
import { defineService } from "../define.server";
import { integerField, paragraphsField } from "../fields";
import { ADMIN_ONLY } from "../policy.server";
import { Refusal } from "../refusal";

const SHOWN_VERSIONS = 50;

const specialistField = z.enum(SPECIALISTS, FIELDS.unknownChoice);
const versionField = integerField(0, 1e6);
/** `basedOn` is the version that was current on the admin's screen. */
const change = z.object({ specialist: specialistField, basedOn: versionField });

export const readSpecialist = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ specialist: specialistField }),
  explainInvalid: () => new Refusal("not_found", ERRORS.notFound),
  async run({ db, settings, config }, { specialist }) {
    const saved = await db
      .select()
      .from(versions)
      .where(eq(versions.specialist, specialist))
      .orderBy(desc(versions.version))
      .limit(SHOWN_VERSIONS);
    const original = {
      version: 0,
      text: DEFAULT_INSTRUCTIONS[specialist],
      restoredFrom: null,
      savedAtMs: null,
    };
    const [current = original, ...earlier] = [...saved, original];
    const defaultModel = config.ai?.model ?? null;
    return { specialist, ...settings.specialists[specialist], defaultModel, current, earlier };
  },
});

export const saveInstructions = defineService({
  policy: ADMIN_ONLY,
  input: change.extend({ text: paragraphsField(4000).min(1, FIELDS.required) }),
  run: (ctx, input) => addVersion(ctx, { ...input, restoredFrom: null }),
});

export const restoreInstructions = defineService({
  policy: ADMIN_ONLY,
  input: change.extend({ version: versionField }),
  async run(ctx, { specialist, basedOn, version }) {
    const [saved] = await ctx.db
      .select()
      .from(versions)
      .where(and(eq(versions.specialist, specialist), eq(versions.version, version)));
    const text = version === 0 ? DEFAULT_INSTRUCTIONS[specialist] : saved?.text;
    if (!text) throw new Refusal("not_found", SPECIALIST_ADMIN.unknownVersion);
    await addVersion(ctx, { specialist, basedOn, text, restoredFrom: version });
  },
});

function addVersion(
  ctx: Context,
  { basedOn, ...row }: z.output<typeof change> & { text: string; restoredFrom: number | null },
): Promise<void> {
  const { db, nowMs } = ctx;
  const latest = db
    .select({ version: max(versions.version) })
    .from(versions)
    .where(eq(versions.specialist, row.specialist));
  const version = basedOn + 1;
  const action =
    row.restoredFrom === null ? "agent.instructions-changed" : "agent.instructions-restored";
  return commit(ctx, [
    guard(
      ctx,
      eq(sql`coalesce(${latest}, 0)`, basedOn),
      new Refusal("conflict", SPECIALIST_ADMIN.overtaken),
    ),
    db.insert(versions).values({ ...row, version, savedAtMs: nowMs }),
    audit(ctx, action, { detail: `${row.specialist} v${version}` }),
  ]);
}
