import { expect, it } from "vitest";
import { readServeOptions } from "../cli/launch/settings.js";
import { useSite } from "../tests/support/site";
import { readCases, SETS } from "./cases";
import { MARKETS, type Outcome, runCases } from "./run-cases";
import { unbackedAnswers } from "./unbacked";

const PASS_MARK = 0.9;

// Only the model's settings: the evaluation has a database of its own.
const { settings } = readServeOptions({ historyPaths: [], isLive: false });
const env = Object.fromEntries(Object.entries(settings).filter(([name]) => name.startsWith("AI_")));
const site = useSite({ markets: MARKETS, env });

/** An answer that a configured model left to the built-in analyst is not the model's success. */
function isRight({ expected, found, answer }: Outcome): boolean {
  return expected === found && (!env.AI_MODEL || answer.author.kind === "model");
}

function score(outcomes: Outcome[]): string {
  const right = outcomes.filter(isRight).length;
  return `${right}/${outcomes.length} (${((100 * right) / outcomes.length).toFixed(1)} %)`;
}

it("picks the right tools and assets", async () => {
  const all: Outcome[] = [];
  const lines = [`Analyst: ${env.AI_MODEL ?? "built-in"}. The questions are model-labelled.`];
  for (const set of SETS) {
    const outcomes = await runCases(site, readCases(set));
    all.push(...outcomes);
    lines.push(`${set}: ${score(outcomes)}`);
    for (const { questions, expected, found, answer } of outcomes.filter((one) => !isRight(one))) {
      lines.push(
        `  ${questions.join(" >> ")}\n    expected ${expected}, got ${found} (${answer.author.kind})`,
      );
    }
  }
  process.stdout.write(`${lines.join("\n")}\nTotal: ${score(all)}\n`);
  expect(unbackedAnswers(all)).toEqual([]);
  expect(all.filter(isRight).length / all.length).toBeGreaterThanOrEqual(PASS_MARK);
});
