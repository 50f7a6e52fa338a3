import { decodeText } from "../history/decode-text";
import { readTable } from "../history/table";
import { parseTime } from "../history/times";
import type { Amount, Movement } from "../ledger/entry";
import { MAX_FILE_BYTES } from "./limits";
import type { ReadMovement, ReadOptions, ReadResult } from "./reading";

/** Reads an exchange's export, CSV or xlsx. Never throws on what the file holds. */
export async function readExport(
  bytes: Uint8Array,
  options: ReadOptions = {},
): Promise<ReadResult> {
  if (bytes.length > MAX_FILE_BYTES) {
    return { outcome: "refused", reason: "too-many-bytes", limit: MAX_FILE_BYTES };
  }
  const [header, ...rows] = readTable(decodeText(bytes)).rows;
  if (header?.cells[1] !== "Sent Amount") return { outcome: "refused", reason: "unreadable" };
  const account = options.account ?? "Koinly";
  const seen = new Map<string, number>();
  const movements = rows.map(({ line, cells }): ReadMovement => {
    const amount = (at: number): Amount | undefined =>
      cells[at] ? { quantity: cells[at], asset: cells[at + 1] ?? "" } : undefined;
    const [sent, received, fee] = [amount(1), amount(3), amount(5)];
    const trade = sent?.asset === "EUR" ? "buy" : received?.asset === "EUR" ? "sell" : "swap";
    const kind = sent && received ? trade : sent ? "withdrawal" : "deposit";
    const timeMs = parseTime(cells[0] ?? "", null);
    const movement: Movement = { timeMs, kind, account, sent, received, fee };
    const identity = JSON.stringify(movement);
    seen.set(identity, (seen.get(identity) ?? 0) + 1);
    return { key: `${identity}#${seen.get(identity)}`, lines: [line], movement };
  });
  const lists = { movements, groups: [], ignored: [], rejected: [], balances: null };
  return {
    outcome: "read",
    format: "koinly",
    account,
    timeZone: "UTC",
    rowCount: rows.length,
    ...lists,
  };
}
