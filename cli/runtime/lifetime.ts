type Cleanup = () => void | Promise<void>;

/** A closed terminal sends SIGHUP. */
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** What a command has started, to be stopped in reverse order when it is told to end. */
export class Lifetime {
  readonly #cleanups: Cleanup[] = [];
  #isEnding = false;

  defer(cleanup: Cleanup): void {
    this.#cleanups.unshift(cleanup);
  }

  /** Replaces miniflare's handlers, which exit on the spot. */
  stopOnSignal(): void {
    for (const signal of SIGNALS) {
      process.removeAllListeners(signal).on(signal, () => void this.end());
    }
  }

  async end(failure?: string): Promise<void> {
    if (this.#isEnding) return;
    this.#isEnding = true;
    for (const cleanup of this.#cleanups) await cleanup();
    if (failure) console.error(`vigie: ${failure}`);
    else console.log("Stopped.");
    process.exit(failure ? 1 : 0);
  }
}
