import { Decimal, toText } from "../../ledger/decimal";
import type { Amount } from "../../ledger/entry";
import { toAsset } from "../cells/assets";
import type { Cells } from "../cells/cells";
import { isNegative, times } from "../cells/figures";
import { vocabulary } from "../cells/words";
import { secondOf } from "../keys";
import type { Layout, Outcome } from "../layout";
import { beforeFee, flow, ignore, isIncoming, order, signedLeg, trade } from "../outcomes";
import { amountsInNote } from "./coinbase-notes";

type Required = "time" | "type" | "asset" | "quantity" | "total" | "notes";
type Optional = "currency" | "subtotal" | "fee";
type Row = Cells<Required | Optional>;

const OPERATIONS = vocabulary({
  buy: "Buy, Advanced Trade Buy, Advance Trade Buy",
  sell: "Sell, Advanced Trade Sell, Advance Trade Sell",
  convert: "Convert",
  migration: "Asset Migration",
  // Coinbase Pro was another account: its « deposit » leaves this one.
  deposit: "Receive, Deposit, Pro Withdrawal, Exchange Withdrawal",
  withdrawal: "Send, Withdrawal, Pro Deposit, Exchange Deposit",
  reward: `Staking Income, Rewards Income, Reward Income, Inflation Reward, Learning Reward,
    Coinbase Earn, Interest Payout, Incentives Rewards Payout, Subscription Rebate,
    Subscription Rebates (24 Hours), Retail Simple Price Improvement, Credit Card Reward, Airdrop`,
  spend: "Card Spend, Subscription",
  gift: "Donation, Admin Debit",
  internal: `Retail Staking Transfer, Retail Unstaking Transfer, Retail Eth2 Deprecation,
    Portfolio Transfer, Vault Withdrawal, Cash to Savings`,
  derivatives: "Derivatives Settlement, Cfm Funding",
});

/** Ids are left out of the keys: the files before 2024 have none, and must overlap the newer ones. */
export const COINBASE: Layout<Required, Optional> = {
  id: "coinbase",
  exchange: "Coinbase",
  columns: {
    time: ["Timestamp"],
    type: ["Transaction Type"],
    asset: ["Asset"],
    quantity: ["Quantity Transacted"],
    total: [
      "Total (inclusive of fees and/or spread)",
      /^(...)?(total|amounttransacted)inclusiveof/,
    ],
    notes: ["Notes"],
  },
  optionalColumns: {
    currency: ["Price Currency", "Spot Price Currency"],
    subtotal: [/^(...)?subtotal$/],
    fee: [/^(...)?fees(andorspread)?$/],
  },
  telltale: "Quantity Transacted",
  createReader: () => ({ read }),
};

function read(row: Row): Outcome {
  const operation = row.meaning("type", OPERATIONS);
  if (operation === "internal") return ignore(row, "internal-move");
  if (operation === "derivatives") return row.reject("derivatives", "type");
  const timeMs = row.time("time");
  const coin = row.amount("quantity", row.asset("asset"));
  const money = (column: "total" | "subtotal"): Amount | undefined =>
    row.optionalAmount(column, () => currencyOf(row));
  switch (operation) {
    case "buy":
    case "sell":
      return readOrder(row, operation, coin, timeMs);
    case "convert":
      return readConversion(row, coin, timeMs, money("total"));
    case "migration":
      return signedLeg(
        `migration ${secondOf(timeMs)}`,
        coin.asset,
        row.figure("quantity", coin.asset),
        {
          timeMs,
        },
      );
    default: {
      if (isIncoming(operation) && isNegative(row.figure("quantity", coin.asset)))
        row.reject("wrong-sign", "quantity");
      const isBonus =
        operation === "deposit" && /coinbase (earn|referral|rewards)/.test(row.word("notes"));
      // A fee in currency on a coin's row was taken before the quantity: it leaves no balance.
      const fee = coin.asset === currencyOf(row) ? feeOf(row) : undefined;
      const amount = beforeFee(row, coin, isIncoming(operation) ? "received" : "sent", fee);
      return flow(isBonus ? "reward" : operation, amount, {
        timeMs,
        fee,
        worth: money("subtotal") ?? money("total"),
      });
    }
  }
}

/** The columns are in the member's currency. Only the note names another quote asset, and its price. */
function readOrder(row: Row, side: "buy" | "sell", coin: Amount, timeMs: number): Outcome {
  const total = row.amount("total", currencyOf(row));
  const [, net, price] = amountsInNote(row.text("notes"));
  if (!net || net.asset === total.asset) {
    const fee = feeOf(row);
    return order(
      row,
      side,
      coin,
      beforeFee(row, total, side === "buy" ? "sent" : "received", fee),
      { timeMs, fee },
    );
  }
  const gross = price ? times(coin.quantity, price.quantity) : net.quantity;
  const cost = new Decimal(net.quantity).minus(gross).times(side === "buy" ? 1 : -1);
  const fee = cost.gt(0) ? { asset: net.asset, quantity: toText(cost) } : undefined;
  const quote = fee ? { asset: net.asset, quantity: gross } : net;
  return order(row, side, coin, quote, {
    timeMs,
    fee,
    worth: row.optionalAmount("subtotal", () => total.asset),
  });
}

function readConversion(
  row: Row,
  coin: Amount,
  timeMs: number,
  worth: Amount | undefined,
): Outcome {
  const [from, to] = amountsInNote(row.text("notes"));
  if (!from || !to) return row.reject("unreadable-conversion", "notes");
  if (from.asset === to.asset) return ignore(row, "internal-move");
  // Recent files add a row for the coin received, under the same note.
  if (coin.asset === to.asset) return ignore(row, "repeated-by-exchange");
  return trade(row, coin, to, { timeMs, worth });
}

/** Before 2021 the currency is in the headers: `EUR Total (inclusive of fees)`. */
function currencyOf(row: Row): string {
  const inHeader = /^([a-z]{3})[ _]/i.exec(row.header("total"))?.[1];
  return (inHeader && toAsset(inHeader)) || row.asset("currency");
}

/** A negative spread is no fee: the total already has it. */
function feeOf(row: Row): Amount | undefined {
  const fee = row.optionalAmount("fee", () => currencyOf(row));
  return fee && !isNegative(row.figure("fee", fee.asset)) ? fee : undefined;
}
