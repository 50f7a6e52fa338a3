/** An exact number as plain text: no exponent, no grouping, a dot before the decimals. */
export type DecimalText = string;

export interface Amount {
  /** An upper-case ticker under its usual name (`BTC`, not `XXBT`), or an ISO 4217 currency. */
  asset: string;
  /** Above zero. */
  quantity: DecimalText;
}

/**
 * | Kind       | `sent`   | `received` |
 * | ---------- | -------- | ---------- |
 * | buy        | currency | coin       |
 * | sell       | coin     | currency   |
 * | swap       | coin     | coin       | Also one currency for another.
 * | deposit    |          | anything   |
 * | withdrawal | anything |            |
 * | transfer   | anything |            | The same amount reaches `toAccount`.
 * | reward     |          | anything   |
 * | spend      | anything |            | Pays for goods or a service.
 * | gift       | anything |            | Given away or lost: it leaves without a sale.
 * | fee        |          |            | `fee` alone.
 */
export const ENTRY_KINDS = [
  "buy",
  "sell",
  "swap",
  "deposit",
  "withdrawal",
  "transfer",
  "reward",
  "spend",
  "gift",
  "fee",
] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

/** One thing that happened on one account, whether typed or read from a file. */
export interface Movement {
  timeMs: number;
  kind: EntryKind;
  /** An exchange or a wallet, as the member calls it. */
  account: string;
  toAccount?: string;
  sent?: Amount;
  received?: Amount;
  /** Always on top: the balance changes by `received - sent - fee`. */
  fee?: Amount;
  /** The currency that balances a swap of coins (a soulte). */
  cash?: Amount & { direction: "paid" | "received" };
  /** What the coins were worth in a currency, where the file or the member says so. */
  worth?: Amount;
  note?: string;
}

export interface Entry extends Movement {
  id: string;
  portfolioId: string;
  /** Null for a typed entry. */
  importId: string | null;
  answer?: Answer;
}

export const ANSWERS = ["own-wallet", "purchase", "payment", "gift"] as const;
export type AnswerKind = (typeof ANSWERS)[number];

/** What the member says of a deposit or a withdrawal of coins that has no other side. */
export interface Answer {
  kind: AnswerKind;
  /** What a purchase cost or a payment settled, in a currency. */
  worth?: Amount;
}
