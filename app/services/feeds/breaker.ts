import { OutboundError } from "~/platform/outbound.server";

const MAX_FAILURES_IN_A_ROW = 3;

/** Keeps one job from waiting, market after market, on an exchange that is down. */
export class Breaker {
  private failuresInARow = 0;
  private lastError: OutboundError | undefined;

  get isOpen(): boolean {
    return (
      this.failuresInARow >= MAX_FAILURES_IN_A_ROW || this.lastError?.problem === "rate-limited"
    );
  }

  /** The exchange's failure is returned. Any other is thrown. */
  async try<T>(call: () => Promise<T>): Promise<T | OutboundError> {
    if (this.lastError && this.isOpen) return this.lastError;
    try {
      const result = await call();
      this.failuresInARow = 0;
      return result;
    } catch (error) {
      if (!(error instanceof OutboundError)) throw error;
      if (!error.details.isUnknownItem) this.failuresInARow += 1;
      this.lastError = error;
      return error;
    }
  }
}
