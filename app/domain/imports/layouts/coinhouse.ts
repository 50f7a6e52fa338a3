import { DAY_MS } from "../../durations";
import { Decimal, toText } from "../../ledger/decimal";
import type { Amount } from "../../ledger/entry";
import type { Cells } from "../cells/cells";
import { isNegative } from "../cells/figures";
import { vocabulary } from "../cells/words";
import type { Layout, Outcome, StatedBalance } from "../layout";
import { beforeFee, flow, signedFlow, signedLeg } from "../outcomes";

type Required = "id" | "time" | "type" | "change" | "asset" | "euros" | "fee";
type Optional = "rebate" | "balance" | "wallet";
type Row = Cells<Required | Optional>;

const OPERATIONS = vocabulary({
  trade: "Échange, Achat, Vente",
  migration: "Échange Delisting, Migration",
  deposit: "Dépôt, Retrait",
  reward: "Récompense, Récompenses",
  subscription: "Abonnement",
});

export const COINHOUSE: Layout<Required, Optional> = {
  id: "coinhouse",
  exchange: "Coinhouse",
  columns: {
    id: ["ID Coinhouse"],
    time: ["Date"],
    type: ["Type"],
    change: ["Quantité"],
    asset: ["Devise"],
    euros: ["Contre-valeur (EUR)"],
    fee: ["Frais (devise)"],
  },
  optionalColumns: { rebate: ["Remise frais"], balance: ["Solde"], wallet: ["Compte"] },
  telltale: "ID Coinhouse",
  timeZone: "Europe/Paris",
  dateOrder: "day-first",
  createReader: () => ({ read }),
  balanceOf,
};

/** `Quantité` is the change of balance: the fee, less its rebate, is inside it. */
function read(row: Row): Outcome {
  const operation = row.meaning("type", OPERATIONS);
  const timeMs = row.time("time");
  const asset = row.asset("asset");
  const net = row.amount("change", asset);
  if (operation === "subscription") return flow("fee", net, { timeMs, note: row.quote("type") });

  const fee = feeOf(row, asset);
  const isSent = isNegative(row.figure("change", asset));
  const { quantity } = beforeFee(row, net, isSent ? "sent" : "received", fee);
  const change = isSent && quantity !== "0" ? `-${quantity}` : quantity;
  // Against USDC, the coin's row holds dollars in its euro column. The row with the fee is right.
  const isInEuros = operation !== "trade" || row.text("fee") !== "";
  const details = {
    timeMs,
    fee,
    worth: isInEuros ? row.optionalAmount("euros", () => "EUR") : undefined,
  };
  switch (operation) {
    case "trade":
      return signedLeg(tradeOf(row), asset, change, { ...details, reachMs: DAY_MS });
    case "migration":
      return signedLeg(operation, asset, change, { ...details, reachMs: 15 * DAY_MS });
    default:
      return signedFlow(operation, asset, change, details);
  }
}

/** An id is eight hexadecimal digits, which a spreadsheet sometimes takes for a number and rewrites. */
function tradeOf(row: Row): string {
  const id = row.word("id") || row.reject("empty-cell", "id");
  return /^[\d.,]+(e\+?\d+)?$/.test(id) ? "numeric id" : id;
}

function feeOf(row: Row, asset: string): Amount | undefined {
  const [fee, rebate] = (["fee", "rebate"] as const).map((column) =>
    row.optionalAmount(column, () => asset),
  );
  const paid = new Decimal(fee?.quantity ?? 0).minus(rebate?.quantity ?? 0);
  return paid.gt(0) ? { asset, quantity: toText(paid) } : undefined;
}

function balanceOf(row: Row): StatedBalance | null {
  if (!row.text("balance")) return null;
  const asset = row.asset("asset");
  const pocket = `${asset} ${row.word("wallet")}`;
  return {
    pocket,
    asset,
    timeMs: row.time("time"),
    change: row.figure("change"),
    balance: row.figure("balance"),
  };
}
