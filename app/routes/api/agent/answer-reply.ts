import * as z from "zod";
import { formatFact, printAnswer, printParts } from "~/copy/agent/figures";
import type { Answer } from "~/domain/agent/answer";
import { toParts } from "~/domain/agent/citations";
import { SPECIALISTS } from "~/domain/agent/specialists";
import { toIsoTime } from "~/domain/iso-time";
import { time } from "../time-field";

const fact = z.object({
  id: z.string(),
  label: z.string(),
  asset: z.string().nullable(),
  value: z.number().describe("A percent or a change is a fraction; a date is in milliseconds."),
  unit: z.object({ kind: z.string(), symbol: z.string().optional() }),
  text: z.string().describe("As the answer prints it."),
  time,
  source: z.string(),
  isSimulated: z.boolean(),
  href: z.string().nullable().describe("The page of the site that shows it."),
});

export const answerReply = z.object({
  text: z.string().describe("In French, with dates in UTC."),
  specialist: z.enum(SPECIALISTS),
  model: z.string().nullable().describe("Null for the built-in analyst."),
  notice: z.string().nullable().describe("Why a configured model did not answer, in French."),
  isSimulated: z.boolean(),
  paragraphs: z.array(z.array(z.union([z.string(), z.object({ factId: z.string() })]))),
  facts: z.array(fact),
  calls: z.array(z.object({ tool: z.string(), input: z.record(z.string(), z.unknown()) })),
  proposals: z.array(z.string()).describe("They are confirmed on the site."),
  followUps: z.array(z.string()),
});

export function presentAnswer(answer: Answer): z.output<typeof answerReply> {
  const { author, specialist, paragraphs, facts, calls, proposals, followUps } = answer;
  return {
    text: printAnswer(answer, "UTC"),
    specialist,
    model: author.kind === "model" ? author.model : null,
    notice: author.kind === "built-in" ? (author.notice ?? null) : null,
    isSimulated: facts.some(({ isSimulated }) => isSimulated),
    paragraphs,
    facts: facts.map(({ timeMs, isHeld, priceOf, ...rest }) => ({
      ...rest,
      text: formatFact(rest, "UTC"),
      time: toIsoTime(timeMs),
    })),
    calls,
    proposals: proposals.map(({ label }) => printParts(toParts(label, facts), facts, "UTC")),
    followUps,
  };
}
