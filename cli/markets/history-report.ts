import { CliError } from "../launch/cli-error.js";

/** Kraken's download holds thousands of files in timeframes that we do not keep. */
const SKIPS_SHOWN = 5;

/** What became of the files of `--history`. */
export class HistoryReport {
  loaded = 0;
  unchanged = 0;
  readonly skipped: string[] = [];
  /** The problems of each refused file. */
  readonly refused: string[][] = [];

  assertUsable(): void {
    if (this.loaded + this.unchanged > 0) return;
    const cause = this.refused[0]?.join(" ") ?? this.skipped[0] ?? "There is no file to read.";
    const others = this.refused.length + this.skipped.length - 1;
    const rest = others > 0 ? ` Other files left out: ${others}.` : "";
    throw new CliError(`--history: nothing could be loaded. ${cause}${rest}`);
  }

  summary(): string[] {
    const { loaded, unchanged, skipped, refused } = this;
    return [
      ...skipped.slice(0, SKIPS_SHOWN).map((line) => `  ${line}`),
      `  Files: ${loaded} loaded, ${unchanged} unchanged, ${skipped.length} skipped, ${refused.length} refused.`,
    ];
  }

  warnings(): string[] {
    if (this.refused.length === 0) return [];
    return [
      "WARNING: these history files were NOT loaded. Mend them, then start again.",
      ...this.refused.flat().map((line) => `  ${line}`),
    ];
  }
}
