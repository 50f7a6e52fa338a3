import { readFileSync } from "node:fs";
import { readHistoryFile } from "~/domain/history/read-file";

export const OURS = "BTC-USDT_1d.csv";
const NOW_MS = Date.UTC(2025, 5, 1);

export function fixture(name: string): string {
  return readFileSync(new URL(`../../fixtures/history/${name}`, import.meta.url), "utf8");
}

/** Reads a fixture, after an optional change to its text. */
export function read(name: string, change = (text) => text, nowMs = NOW_MS) {
  return readHistoryFile(name, change(fixture(name)), nowMs);
}
