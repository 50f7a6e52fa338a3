import { and, eq, inArray, sql } from "drizzle-orm";
import * as z from "zod";
import { FIELDS } from "~/copy/errors";
import { ANSWERING } from "~/copy/ledger/answers";
import { SHAPE_PROBLEMS } from "~/copy/ledger/entries";
import { isCurrency } from "~/domain/ledger/currencies";
import { ANSWERS, type Answer, type Entry } from "~/domain/ledger/entry";
import { movesCoins } from "~/domain/ledger/match-transfers";
import { ledgerEntries } from "~db/schema/ledger";
import type { Write } from "../commit.server";
import type { Context, Member } from "../context.server";
import { defineService } from "../define.server";
import { Refusal } from "../refusal";
import { listOf } from "../sql.server";
import { assetField, Problems, quantityField } from "./fields";
import { WRITE_BOOKS } from "./portfolios.server";
import { shelveQuestions } from "./questions.server";
import { isLiveEntry } from "./read-entries.server";
import { commitToBooks } from "./refresh-books.server";
import { toEntry } from "./rows.server";

const MAX_ROWS = 100;

const answerRow = z.object({
  entry: z.string(ANSWERING.changed),
  /** Without one, the question is open again. */
  answer: z.enum(ANSWERS, FIELDS.unknownChoice).optional(),
  worth: quantityField.optional(),
  currency: assetField.refine(isCurrency, SHAPE_PROBLEMS["needs-currency"]).default("EUR"),
});

/**
 * An answer sits beside what the file said and changes none of it. Messages come back under
 * `answer_<index>` and `worth_<index>`.
 */
export const answerQuestions = defineService({
  policy: WRITE_BOOKS,
  input: z.object({ rows: z.array(answerRow).max(MAX_ROWS) }),
  explainInvalid: (fields) => new Refusal("invalid", fields.rows ?? ANSWERING.changed),
  async run(ctx, { rows }) {
    const { db, actor } = ctx;
    const ids = rows.map(({ entry }) => entry);
    const isNamed = and(inArray(ledgerEntries.id, ids), isLiveEntry({ userId: actor.id }));
    const entries = (await db.select().from(ledgerEntries).where(isNamed)).map(toEntry);
    const problems = new Problems(ctx);
    const writes = rows.map((row, index) => {
      const entry = entries.find(({ id }) => id === row.entry);
      if (!entry || !movesCoins(entry)) throw new Refusal("not_found", ANSWERING.changed);
      return setAnswer(ctx, [entry], toAnswer(entry, { ...row, index }, problems));
    });
    problems.refuseAny();
    await commitToBooks(ctx, writes);
  },
});

/** One answer for all the open deposits, or withdrawals, of an account. */
export const answerGroup = defineService({
  policy: WRITE_BOOKS,
  input: z.object({
    kind: z.enum(["deposit", "withdrawal"], FIELDS.unknownChoice),
    account: z.string(ANSWERING.changed),
    answer: z.enum(ANSWERS, FIELDS.unknownChoice),
  }),
  async run(ctx, { kind, account, answer }) {
    if (answer === "purchase") throw new Refusal("invalid", ANSWERING.purchasesOneByOne);
    const { shelves } = await shelveQuestions(ctx);
    const entries = shelves.open
      .map(({ entry }) => entry)
      .filter((entry) => entry.kind === kind && entry.account === account);
    if (entries.length === 0) throw new Refusal("conflict", ANSWERING.changed);
    await commitToBooks(ctx, [setAnswer(ctx, entries, { kind: answer })]);
  },
});

function toAnswer(
  entry: Entry,
  { answer: kind, worth: typed, currency, index }: z.output<typeof answerRow> & { index: number },
  problems: Problems,
): Answer | null {
  const worthKey = `worth_${index}`;
  if (typed && !kind && !entry.answer) problems.add(worthKey, ANSWERING.worthNeedsAnswer);
  if (!kind) return null;
  if (kind === "purchase" && entry.sent)
    problems.add(`answer_${index}`, ANSWERING.notForWithdrawal);
  else if (kind === "purchase" && !typed && !entry.worth) {
    problems.add(worthKey, ANSWERING.priceRequired);
  }
  if (!typed || kind === "own-wallet") return { kind };
  return { kind, worth: { asset: currency, quantity: problems.quantity(worthKey, typed) } };
}

function setAnswer({ db, actor }: Context<Member>, entries: Entry[], answer: Answer | null): Write {
  const ids = entries.map(({ id }) => id);
  const isNamed = inArray(ledgerEntries.id, listOf(ids));
  // The plus keeps SQLite on the primary key, rather than on all of the member's entries.
  const isOwn = eq(sql`+${ledgerEntries.userId}`, actor.id);
  return db.update(ledgerEntries).set({ answer }).where(and(isNamed, isOwn));
}
