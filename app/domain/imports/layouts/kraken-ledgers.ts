import { DAY_MS } from "../../durations";
import { Decimal, toText } from "../../ledger/decimal";
import type { Amount, DecimalText } from "../../ledger/entry";
import type { Cells } from "../cells/cells";
import { isNegative } from "../cells/figures";
import { vocabulary } from "../cells/words";
import type { Layout, Outcome, StatedBalance } from "../layout";
import { flow, signedFlow, signedLeg, withId } from "../outcomes";
import { isPlaced, krakenAsset } from "./kraken-assets";

type Required = "id" | "reference" | "time" | "type" | "asset" | "amount" | "fee";
type Optional = "subtype" | "class" | "wallet" | "balance" | "feeAsset" | "dollars";
type Row = Cells<Required | Optional>;

/** A type, or a type and its subtype. */
const OPERATIONS = vocabulary({
  trade: "trade, spend, receive, conversion",
  delisting: "transfer delistingconversion, earn delistingconversion",
  deposit: "deposit, withdrawal",
  reward: `staking, dividend, reward, invite bonus, airdrop, earn reward, earn airdrop,
    transfer airdrop`,
  internal: `transfer spottostaking, transfer stakingfromspot, transfer stakingtospot,
    transfer spotfromstaking, transfer spottofutures, transfer spotfromfutures, earn allocation,
    earn deallocation, earn autoallocation, earn migration, hybridearndeposit, hybridearnwithdrawal`,
  derivatives: "margin, margin trade, rollover, settled",
});

export const KRAKEN_LEDGERS: Layout<Required, Optional> = {
  id: "kraken-ledgers",
  exchange: "Kraken",
  columns: {
    id: ["txid"],
    reference: ["refid"],
    time: ["time"],
    type: ["type"],
    asset: ["asset"],
    amount: ["amount"],
    fee: ["fee"],
  },
  optionalColumns: {
    subtype: ["subtype"],
    class: ["aclass"],
    wallet: ["wallet"],
    balance: ["balance"],
    feeAsset: ["feecurrency"],
    dollars: ["amountusd"],
  },
  telltale: "refid",
  createReader: () => ({ read: (row) => withId(read(row), row.text("id")) }),
  balanceOf,
};

function read(row: Row): Outcome {
  const name = `${row.quote("type")} ${row.quote("subtype")}`.trim();
  if (isAnnouncement(row)) return { ignored: "repeated-by-exchange", value: name };
  // KFEE is a credit for fees.
  const isOther = /tokenized|equity/.test(row.word("class")) || row.word("asset") === "kfee";
  if (isOther) return { ignored: "not-crypto", value: row.quote("asset") };

  const { asset, change, fee } = readAmounts(row);
  const details = {
    timeMs: row.time("time"),
    fee,
    worth: row.optionalAmount("dollars", () => "USD"),
  };
  const operation = operationOf(row, change);
  switch (operation) {
    case "derivatives":
      return row.reject("derivatives", "type");
    case "internal":
      return fee
        ? flow("fee", fee, { timeMs: details.timeMs })
        : { ignored: "internal-move", value: name };
    case "trade": {
      const reference = row.word("reference") || row.reject("empty-cell", "reference");
      const nature = row.word("subtype") === "dustsweeping" ? "dust" : undefined;
      return signedLeg(reference, asset, change, { ...details, reachMs: DAY_MS, nature });
    }
    case "delisting":
      return signedLeg("delisting", asset, change, { ...details, reachMs: 15 * DAY_MS });
    default:
      return signedFlow(operation, asset, change, details);
  }
}

/** A deposit or a withdrawal is listed when announced, then with its id and its balance when done. */
function isAnnouncement(row: Row): boolean {
  if (row.text("id") || OPERATIONS.get(row.word("type")) !== "deposit") return false;
  if (!row.isBlankThroughout("id")) return true;
  if (row.isBlankThroughout("balance")) return row.reject("empty-cell", "id");
  return !/\d/.test(row.text("balance"));
}

function operationOf(
  row: Row,
  change: DecimalText,
): NonNullable<ReturnType<typeof OPERATIONS.get>> {
  const [type, subtype] = [row.word("type"), row.word("subtype")];
  if (type === "transfer" && !subtype) {
    if (isPlaced(row.text("asset"))) return "internal";
    // A fork or an airdrop. What a bare transfer out is, the file does not say.
    if (!isNegative(change)) return "reward";
  }
  const operation = OPERATIONS.get(`${type} ${subtype}`) ?? OPERATIONS.get(type);
  return (
    operation ??
    row.reject("unknown-operation", subtype && /^(earn|transfer)$/.test(type) ? "subtype" : "type")
  );
}

/** The balance changes by `amount - fee`. A cancelled withdrawal gives its fee back as a negative one. */
function readAmounts(row: Row): { asset: string; change: DecimalText; fee?: Amount } {
  const assetIn = (column: "asset" | "feeAsset"): string =>
    krakenAsset(row.text(column)) ?? row.reject("not-an-asset", column);
  const asset = assetIn("asset");
  const change = row.figure("amount");
  const fee = row.optionalAmount("fee", () => (row.text("feeAsset") ? assetIn("feeAsset") : asset));
  if (fee?.asset !== asset || !isNegative(row.figure("fee"))) return { asset, change, fee };
  return { asset, change: toText(new Decimal(change).plus(fee.quantity)) };
}

function balanceOf(row: Row): StatedBalance | null {
  if (!row.text("balance") || isAnnouncement(row)) return null;
  const { asset, change, fee } = readAmounts(row);
  return {
    pocket: `${row.word("asset")} ${row.word("wallet")}`,
    asset,
    timeMs: row.time("time"),
    change: fee?.asset === asset ? toText(new Decimal(change).minus(fee.quantity)) : change,
    balance: row.figure("balance"),
  };
}
