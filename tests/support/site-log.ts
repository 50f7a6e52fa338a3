import type { LogLine } from "../../cli/runtime/worker";

/** The worker's console, in which an error that nobody announced fails the test. */
export class SiteLog {
  readonly lines: string[] = [];
  readonly #expected: RegExp[] = [];
  readonly #errors: string[] = [];

  record({ level, message }: LogLine): void {
    this.lines.push(message);
    if (level === "error") this.#errors.push(message);
  }

  expect(pattern: RegExp): void {
    this.#expected.push(pattern);
  }

  /** Each error is reported once. */
  assertNoErrors(): void {
    const unexpected = this.#errors
      .splice(0)
      .filter((error) => !this.#expected.some((pattern) => error.search(pattern) >= 0));
    if (unexpected.length === 0) return;
    throw new Error(`The worker logged unexpected errors:\n${unexpected.join("\n")}`);
  }
}
