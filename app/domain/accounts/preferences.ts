export const CURRENCIES = ["USD", "EUR"] as const;
export type Currency = (typeof CURRENCIES)[number];

export interface Preferences {
  currency: Currency;
  timeZone: string;
  /** Share of the capital that one trade may lose at its stop, in basis points (100 is 1 %). */
  riskPerTradeBps: number;
  /** Largest share of the capital in one position, in basis points. */
  maxPositionBps: number;
}

export const DEFAULT_PREFERENCES: Preferences = {
  currency: "USD",
  timeZone: "Europe/Paris",
  riskPerTradeBps: 100,
  maxPositionBps: 2000,
};

export const THEMES = ["system", "dark", "light"] as const;
export type Theme = (typeof THEMES)[number];

/** How the member area looks. */
export interface Display {
  theme: Theme;
  hidesAmounts: boolean;
}
