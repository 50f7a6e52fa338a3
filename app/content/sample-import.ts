import { EXPORT_HEADER, exportCells } from "~/domain/imports/write-export";
import type { Amount, EntryKind, Movement } from "~/domain/ledger/entry";

export const SAMPLE_NAME = "exemple-fictif";

type Line = [
  time: string,
  kind: EntryKind,
  sent: string,
  received: string,
  fee?: string,
  worth?: string,
];

/** A single coin is held at each sale, so the tax form needs no price but the sale's own. */
const LINES: Line[] = [
  ["2024-01-08T09:00Z", "deposit", "", "10000 EUR"],
  ["2024-01-09T10:15Z", "buy", "4200 EUR", "0.1 BTC", "10.5 EUR"],
  ["2024-05-02T18:40Z", "buy", "2750 EUR", "0.05 BTC", "6.88 EUR"],
  ["2024-09-06T20:05Z", "buy", "2450 EUR", "0.05 BTC", "6.13 EUR"],
  ["2024-12-16T14:30Z", "sell", "0.04 BTC", "4000 EUR", "10 EUR"],
  ["2024-12-18T08:00Z", "withdrawal", "3500 EUR", ""],
  ["2025-05-06T11:20Z", "swap", "0.16 BTC", "8.3 ETH", "", "13280 EUR"],
  ["2025-08-13T16:45Z", "sell", "1.5 ETH", "6000 EUR", "15 EUR"],
  ["2025-10-06T07:10Z", "sell", "0.8 ETH", "3160 EUR", "7.9 EUR"],
  ["2025-10-08T08:00Z", "withdrawal", "8000 EUR", ""],
];

/** After the last sale, so that they change nothing in the tax form. */
const LATER_PURCHASES: Line[] = [
  ["2025-11-03T09:00Z", "deposit", "", "8000 EUR"],
  ["2025-11-21T12:30Z", "buy", "7400 EUR", "0.1 BTC", "18.5 EUR"],
  ["2025-12-02T17:05Z", "buy", "2400 EUR", "20 SOL", "6 EUR"],
];

function amountOf(text = ""): Amount | undefined {
  const [quantity, asset] = text.split(" ");
  return quantity && asset ? { quantity, asset } : undefined;
}

function movementOf([time, kind, ...amounts]: Line): Movement {
  const [sent, received, fee, worth] = amounts.map(amountOf);
  const labels = { account: "Exemple", note: "Exemple fictif" };
  return { timeMs: Date.parse(time), kind, sent, received, fee, worth, ...labels };
}

/** Made-up operations in our own layout, header first. */
export function sampleRows(): (readonly string[])[] {
  return [EXPORT_HEADER, ...LINES.map(movementOf).map(exportCells)];
}

/** The sample, then enough coins to give the risk page something to compare. */
export function demoRows(): (readonly string[])[] {
  return [...sampleRows(), ...LATER_PURCHASES.map(movementOf).map(exportCells)];
}
