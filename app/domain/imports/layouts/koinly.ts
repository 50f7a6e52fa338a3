import { UNNAMED_ACCOUNTS } from "../../ledger/unnamed-accounts";
import type { Cells } from "../cells/cells";
import type { Layout, Outcome } from "../layout";
import { fromSides, readSides, USUAL_TYPES } from "./usual-types";

type Required = "time" | "sent" | "sentAsset" | "received" | "receivedAsset";
type Optional = "fee" | "feeAsset" | "worth" | "currency" | "type" | "note";

export const KOINLY: Layout<Required, Optional> = {
  id: "koinly",
  exchange: UNNAMED_ACCOUNTS.koinly,
  columns: {
    time: ["Date", "Date (UTC)", "Koinly Date"],
    sent: ["Sent Amount"],
    sentAsset: ["Sent Currency"],
    received: ["Received Amount"],
    receivedAsset: ["Received Currency"],
  },
  optionalColumns: {
    fee: ["Fee Amount"],
    feeAsset: ["Fee Currency"],
    worth: ["Net Worth Amount"],
    currency: ["Net Worth Currency"],
    type: ["Label", "Tag"],
    note: ["Description"],
  },
  telltale: "Net Worth Amount",
  timeZone: "UTC",
  isGeneric: true,
  createReader: () => ({ read }),
};

function read(row: Cells<Required | Optional>): Outcome {
  const type = row.text("type") ? row.meaning("type", USUAL_TYPES) : undefined;
  return fromSides(row, type, {
    timeMs: row.time("time"),
    ...readSides(row, ["sent", "sentAsset"], ["received", "receivedAsset"]),
    fee: row.optionalAmount("fee", () => row.asset("feeAsset")),
    worth: row.optionalAmount("worth", () => row.asset("currency")),
    note: row.text("note") || undefined,
  });
}
