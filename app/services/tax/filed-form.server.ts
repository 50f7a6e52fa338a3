import { eq } from "drizzle-orm";
import * as z from "zod";
import { FIELDS } from "~/copy/errors";
import { FILED_PROBLEMS, TAX } from "~/copy/tax/messages";
import { Decimal, toText } from "~/domain/ledger/decimal";
import { PARIS, parisDay, parisYear } from "~/domain/paris";
import { type FiledForm, findFiledProblem } from "~/domain/tax/filed-form";
import { FIRST_TAX_YEAR } from "~/domain/tax/rates";
import { fromWallClock } from "~/domain/wall-clock";
import { filedTaxForms } from "~db/schema/tax";
import { commit } from "../commit.server";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { WRITE_BOOKS } from "../ledger/portfolios.server";
import { OWN_ACCOUNT } from "../policy.server";
import { Refusal } from "../refusal";

/** Below this, a number holds its cents exactly. */
const MAX_EUROS = 1e12;

const signedEuros = z
  .number(FIELDS.notANumber)
  .min(-MAX_EUROS, TAX.tooLarge)
  .max(MAX_EUROS, TAX.tooLarge);
const euros = signedEuros.nonnegative(TAX.negative);

export const saveFiledForm = defineService({
  policy: WRITE_BOOKS,
  input: z.object({
    day: z.string(TAX.badDay),
    line212: euros,
    line213: euros,
    line216: signedEuros.default(0),
    line220: euros,
    line221: euros.default(0),
    line222: euros.default(0),
  }),
  async run(ctx, { day, ...lines }) {
    const timeMs = fromWallClock(day, PARIS);
    if (timeMs === null) throw Refusal.ofField("day", TAX.badDay);
    const year = parisYear(timeMs);
    if (year < FIRST_TAX_YEAR || year >= parisYear(ctx.nowMs)) {
      throw Refusal.ofField("day", TAX.dayNotFiled);
    }
    const texts = Object.entries(lines).map(([line, value]) => [line, toText(new Decimal(value))]);
    const form: FiledForm = { day: parisDay(timeMs), ...Object.fromEntries(texts) };
    const problem = findFiledProblem(form);
    if (problem) {
      throw Refusal.ofField(FILED_PROBLEMS[problem].field, FILED_PROBLEMS[problem].message);
    }
    await commit(ctx, [
      ctx.db
        .insert(filedTaxForms)
        .values({ userId: ctx.actor.id, ...form })
        .onConflictDoUpdate({ target: filedTaxForms.userId, set: form }),
    ]);
  },
});

export const removeFiledForm = defineService({
  policy: OWN_ACCOUNT,
  input: noInput,
  run: (ctx) =>
    commit(ctx, [ctx.db.delete(filedTaxForms).where(eq(filedTaxForms.userId, ctx.actor.id))]),
});
