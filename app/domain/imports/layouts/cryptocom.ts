import { HOUR_MS } from "../../durations";
import type { Cells } from "../cells/cells";
import type { Layout, Outcome } from "../layout";
import { ignore, signedFlow, signedLeg, trade } from "../outcomes";
import { CRYPTOCOM_KINDS } from "./cryptocom-kinds";

type Column =
  | "time"
  | "description"
  | "asset"
  | "change"
  | "toAsset"
  | "toQuantity"
  | "currency"
  | "worth"
  | "type";

const LIMIT_ORDER = /^trading\.limit_order\.\w+\.(?:purchase|sell)_(lock|unlock|commit)$/;
const SWAP_REACH_MS = 5000;

export const CRYPTOCOM: Layout<Column, never> = {
  id: "cryptocom",
  exchange: "Crypto.com",
  columns: {
    time: ["Timestamp (UTC)"],
    description: ["Transaction Description"],
    asset: ["Currency"],
    change: ["Amount"],
    toAsset: ["To Currency"],
    toQuantity: ["To Amount"],
    currency: ["Native Currency"],
    worth: ["Native Amount"],
    type: ["Transaction Kind"],
  },
  telltale: "Native Amount (in USD)",
  createReader: () => ({ read }),
};

function read(row: Cells<Column>): Outcome {
  const step = LIMIT_ORDER.exec(row.word("type"))?.[1];
  const kind = step
    ? step === "commit"
      ? "exchange"
      : "internal"
    : row.meaning("type", CRYPTOCOM_KINDS);
  if (kind === "internal") return ignore(row, "internal-move");
  // The 2020 swap of MCO is listed whole, then again for the wallet and for the stake.
  if (kind === "partOfSwap" || row.word("description") === "mco/cro wallet swap") {
    return ignore(row, "repeated-by-exchange");
  }
  const asset = row.asset("asset");
  const details = {
    timeMs: row.time("time"),
    worth: row.optionalAmount("worth", () => row.asset("currency")),
  };
  switch (kind) {
    case "exchange":
      return trade(
        row,
        row.amount("change", asset),
        row.amount("toQuantity", row.asset("toAsset")),
        details,
      );
    case "cardPurchase":
      return trade(
        row,
        row.amount("worth", row.asset("currency")),
        row.amount("change", asset),
        details,
      );
    case "dust":
    case "swap": {
      const group = `${row.word("type").replace(/_[a-z]+$/, "")} ${Math.floor(details.timeMs / HOUR_MS)}`;
      const nature = kind === "dust" ? kind : undefined;
      return signedLeg(group, asset, row.figure("change"), {
        ...details,
        reachMs: SWAP_REACH_MS,
        nature,
      });
    }
    default:
      return signedFlow(kind, asset, row.figure("change"), {
        ...details,
        note: row.quote("description") || undefined,
      });
  }
}
