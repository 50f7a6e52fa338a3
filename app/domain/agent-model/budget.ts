export interface Budget {
  /** For all members together, per Paris day. */
  dailyCapCents: number;
  inputEurosPerMillion: number;
  outputEurosPerMillion: number;
}

export interface Tokens {
  inputTokens: number;
  outputTokens: number;
}

export const DEFAULT_BUDGET: Budget = {
  dailyCapCents: 1000,
  inputEurosPerMillion: 2,
  outputEurosPerMillion: 6,
};

/** One answer costs less than a cent, so costs are in millionths of a euro. */
export const MICROS_PER_CENT = 10_000;

export function costMicros({ inputTokens, outputTokens }: Tokens, budget: Budget): number {
  return Math.ceil(
    inputTokens * budget.inputEurosPerMillion + outputTokens * budget.outputEurosPerMillion,
  );
}

/** For an endpoint that reports no usage. */
export function likelyTokens(characters: number): number {
  return Math.ceil(characters / 3);
}

/** What is set aside before a call: well above what French or JSON comes to. */
export function generousTokens(characters: number): number {
  return Math.ceil(characters / 2);
}
