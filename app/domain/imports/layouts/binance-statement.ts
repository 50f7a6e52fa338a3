import { DAY_MS, HOUR_MS } from "../../durations";
import { isCurrency } from "../../ledger/currencies";
import type { Cells } from "../cells/cells";
import { absolute, isNegative } from "../cells/figures";
import { secondOf } from "../keys";
import type { Layout, Outcome } from "../layout";
import { ignore, signedFlow, signedLeg } from "../outcomes";
import { BINANCE_OPERATIONS } from "./binance-operations";

type Column = "time" | "wallet" | "type" | "coin" | "change";

/** The two rows of a conversion are sometimes a second or two apart. */
const CONVERSION_REACH_MS = 5000;
/** `LDBTC` is bitcoin placed in Earn; `LDO` is a coin. */
const IN_EARN = /^LD(?=[A-Z0-9]{3})/;

export const BINANCE_STATEMENT: Layout<Column, "note"> = {
  id: "binance-statement",
  exchange: "Binance",
  columns: {
    time: ["UTC_Time", "Time", "Date(UTC)", "Time(UTC)", "Durée"],
    wallet: ["Account", "Compte"],
    type: ["Operation"],
    coin: ["Coin", "Jeton"],
    change: ["Change", "Variation"],
  },
  optionalColumns: { note: ["Remark", "Remarque"] },
  telltale: "UTC_Time",
  timeZone: "UTC",
  hasShortYearFirst: true,
  createReader: () => ({ read }),
};

function read(row: Cells<Column | "note">): Outcome {
  const name = row.word("type");
  if (name.startsWith("transfer between ")) return ignore(row, "internal-move");
  const operation = BINANCE_OPERATIONS.get(name);
  if (operation === "internal") return ignore(row, "internal-move");
  if (/futures|margin|options/.test(row.word("wallet"))) row.reject("derivatives", "wallet");
  if (!operation) return row.reject("unknown-operation", "type");

  const timeMs = row.time("time");
  const coin = row.asset("coin");
  const asset = coin.replace(IN_EARN, "");
  const change = row.figure("change", coin);
  const spot = `spot ${secondOf(timeMs)}`;
  const within = (spanMs: number): string => `${operation} ${Math.floor(timeMs / spanMs)}`;
  const details = { timeMs, note: row.quote("type") };
  const conversion = { timeMs, reachMs: CONVERSION_REACH_MS };

  switch (operation) {
    case "bought":
    case "sold":
      return signedLeg(spot, asset, change, {
        timeMs,
        nature: "fill",
        side: operation === "bought" ? "buy" : "sell",
      });
    case "fill":
      return signedLeg(spot, asset, change, { timeMs, nature: "fill" });
    case "fillFee":
      if (!isNegative(change)) return signedFlow("fee", asset, change, details);
      return {
        group: spot,
        leg: { timeMs, role: "fee", asset, quantity: absolute(change), nature: "fill" },
      };
    case "purchase":
      // The card payment reaches the account first, then buys the coin.
      if (isCurrency(asset) && !isNegative(change))
        return signedFlow("deposit", asset, change, details);
      return signedLeg(within(HOUR_MS), asset, change, conversion);
    case "conversion":
      return signedLeg(`${within(HOUR_MS)} ${name}`, asset, change, conversion);
    case "autoInvest":
      return signedLeg(within(DAY_MS), asset, change, { timeMs, reachMs: HOUR_MS });
    case "tokenSwap":
      return signedLeg("token swap", asset, change, { timeMs, reachMs: 15 * DAY_MS });
    case "dust":
      // Newer statements pair the rows by their remark, such as « ADA to BNB ».
      return signedLeg(
        `${within(HOUR_MS)} ${/^\w+ to bnb$/.exec(row.word("note")) ?? ""}`,
        asset,
        change,
        { ...conversion, nature: "dust" },
      );
    case "savings":
      if (coin !== asset || isNegative(change)) return ignore(row, "internal-move");
      return signedFlow("reward", asset, change, details);
    default:
      return signedFlow(operation, asset, change, details);
  }
}
