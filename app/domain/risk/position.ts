/** What is held of one asset today, valued in the portfolio's currency. */
export interface Position {
  asset: string;
  /** Above zero. */
  value: number;
  /** A currency, as opposed to a coin. */
  isCash: boolean;
}

/** An asset's close on the UTC day that starts at `dayMs`, in the portfolio's currency. */
export type CloseOn = (asset: string, dayMs: number) => number | null;

export function totalValue(parts: readonly { value: number }[]): number {
  return parts.reduce((total, { value }) => total + value, 0);
}
