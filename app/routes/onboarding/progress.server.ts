import { FIELDS } from "~/copy/errors";
import { describeChoices } from "~/copy/onboarding";
import { choicesSchema } from "~/services/onboarding/choices.server";
import { type Answers, QUESTIONS, type Question } from "./questions";

export interface Progress {
  /** From 1. The step after the last question is the summary. */
  step: number;
  stepCount: number;
  question: Question | null;
  answers: Answers;
  error: string | null;
  summary: string | null;
}

/** The answers travel in the address, so each step is a page that can be cached or gone back to. */
export function readProgress(parameters: URLSearchParams): Progress {
  const answers: Answers = Object.fromEntries(
    QUESTIONS.map(({ name, options, isMultiple }) => {
      const given = parameters.getAll(name);
      const known = options.map(({ value }) => value).filter((value) => given.includes(value));
      return [name, isMultiple ? known : known.slice(0, 1)];
    }),
  );

  const stepCount = QUESTIONS.length + 1;
  const asked = Math.min(Math.max(Math.trunc(Number(parameters.get("step"))) || 1, 1), stepCount);
  const unanswered = QUESTIONS.findIndex(
    ({ name, isMultiple }) => !isMultiple && !answers[name]?.length,
  );
  const step = unanswered < 0 ? asked : Math.min(asked, unanswered + 1);
  const question = QUESTIONS[step - 1] ?? null;
  return {
    step,
    stepCount,
    question,
    answers,
    error: step < asked ? FIELDS.unknownChoice : null,
    summary: question ? null : summarise(answers),
  };
}

function summarise({ experience, risk, markets, currency }: Answers): string {
  const choices = {
    experience: experience?.[0],
    risk: risk?.[0],
    markets,
    currency: currency?.[0],
  };
  return describeChoices(choicesSchema.parse(choices));
}
