import type { DecimalText } from "../ledger/entry";
import { OWN_WALLET } from "../ledger/settle";

/** The account of coins that were withdrawn to nobody knows where. */
export const UNEXPLAINED = "\u0001unexplained";

/** False for the two accounts that the books make up, and that no entry names. */
export function isNamedAccount(account: string): boolean {
  return account !== OWN_WALLET && account !== UNEXPLAINED;
}

/** The total of the terms that are known, and how many are not. */
export interface Sum {
  known: DecimalText;
  unknownCount: number;
}

export interface Position {
  asset: string;
  /** Below zero where more left than was seen to arrive. */
  quantity: DecimalText;
  /** Of the whole quantity, fees included. Null for a currency, or where an origin is unknown. */
  cost: DecimalText | null;
  realised: Sum;
}

export interface AccountBooks {
  name: string;
  lastEntryMs: number;
  balances: { asset: string; quantity: DecimalText }[];
}

export interface Overdraft {
  account: string;
  asset: string;
  sinceMs: number;
  lowest: DecimalText;
}

export interface MissingPrice {
  asset: string;
  /** On how many days a figure needed it. */
  dayCount: number;
  /** The first few of those moments. */
  timesMs: number[];
}

/** One portfolio's books in one currency. Nothing here depends on today's prices. */
export interface Snapshot {
  /** Every asset that was ever held, in alphabetical order. */
  positions: Position[];
  accounts: AccountBooks[];
  fees: Sum;
  /** Money spent that no deposit had brought, as when a purchase is paid by card. */
  impliedDeposits: { asset: string; quantity: DecimalText }[];
  overdrafts: Overdraft[];
  missingPrices: MissingPrice[];
  questionCount: number;
}

export interface Books {
  snapshot: Snapshot;
  /** See `days.ts`. */
  days: Float32Array;
}

export function emptyBooks(): Books {
  const snapshot: Snapshot = {
    positions: [],
    accounts: [],
    fees: { known: "0", unknownCount: 0 },
    impliedDeposits: [],
    overdrafts: [],
    missingPrices: [],
    questionCount: 0,
  };
  return { snapshot, days: new Float32Array() };
}
