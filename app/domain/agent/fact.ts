/** `percent` and `change` are fractions, `date` is in milliseconds; `gain` and `change` show a sign. */
export type Unit =
  | { kind: "price" | "money" | "gain" | "quantity"; symbol: string }
  | { kind: "percent" | "change" | "number" | "date" };

/** Where a figure comes from. Several facts of one tool usually share it. */
export interface Evidence {
  /** A ticker. */
  asset: string | null;
  /** When the figure was true. */
  timeMs: number;
  /** In French: who gave the figure, or how it was computed. */
  source: string;
  isSimulated: boolean;
  /** The page of this site that shows it. */
  href: string | null;
  /** An amount that the member holds, which they may have chosen to hide. */
  isHeld?: boolean;
}

export interface Fact extends Evidence {
  /** `f1`, `f2`…, unique within an answer. */
  id: string;
  label: string;
  value: number;
  unit: Unit;
  /** Set on the latest price of this market alone, so that a later price can be compared with it. */
  priceOf?: string;
}

export const PERCENT: Unit = { kind: "percent" };
export const CHANGE: Unit = { kind: "change" };
export const NUMBER: Unit = { kind: "number" };
export const DATE: Unit = { kind: "date" };
