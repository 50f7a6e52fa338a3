import { readFileSync } from "node:fs";
import type { ToolCall } from "~/domain/agent/answer";

export type Case = { questions: string[]; expected: string };

export const SETS = ["questions", "sealed-questions"] as const;

export function readCases(set: (typeof SETS)[number]): Case[] {
  const lines = readFileSync(new URL(`./${set}.txt`, import.meta.url), "utf8").split("\n");
  return lines
    .filter((line) => line && !line.startsWith("#"))
    .map((line) => {
      const [asked = "", expected = ""] = line.split(" | ");
      return { questions: asked.split(" >> "), expected: canonical(expected.split(" ")) };
    });
}

/** In the notation of the sets. Order and repeats do not count; an extra call does. */
export function describeCalls(calls: readonly ToolCall[]): string {
  const described = calls.map(({ tool, input }) => {
    const assets = [input.assets ?? input.asset ?? []].flat().join().toUpperCase();
    return assets ? `${tool}:${assets}` : tool;
  });
  return canonical(described) || "-";
}

function canonical(calls: string[]): string {
  const sorted = calls.map((call) =>
    call.replace(/(?<=:).*/, (list) => list.split(",").sort().join()),
  );
  return [...new Set(sorted)].sort().join(" ");
}
