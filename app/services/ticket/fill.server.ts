import { ORDER_PROBLEMS, TICKET } from "~/copy/ticket/messages";
import type { Currency } from "~/domain/accounts/preferences";
import { Decimal } from "~/domain/ledger/decimal";
import type { DecimalText } from "~/domain/ledger/entry";
import { parisYear } from "~/domain/paris";
import { effectOfSale } from "~/domain/tax/planned-sale";
import { replayUntil } from "~/domain/tax/replay";
import { type SaleTax, toSaleTax } from "~/domain/tax/sale-tax";
import { type Drift, findDrift } from "~/domain/ticket/drift";
import { type Order, type Plan, planOrder } from "~/domain/ticket/plan";
import type { Context, Member } from "../context.server";
import { Refusal } from "../refusal";
import type { Desk } from "./desk.server";
import type { TicketMarket } from "./market.server";
import type { TicketInput } from "./ticket-input";

type Rounding = typeof Decimal.ROUND_DOWN | typeof Decimal.ROUND_HALF_UP;

const BPS = 10_000;

export interface Ticket extends Omit<Order, "entry" | "quantity">, Plan {
  asset: string;
  currency: Currency;
  portfolioId: string;
  market: TicketMarket | null;
  drift: Drift | null;
  /** For a sale of something. */
  tax: SaleTax | null;
  /** Whether the market's price and the portfolio's value are made up. The tax never uses them. */
  isSimulated: boolean;
}

/** What the portfolio and the member's settings give, where the ticket does not say. */
export type Means = Pick<Order, "cash" | "risk" | "maxPosition"> & { capital?: number };

export function meansOf(
  { actor: { preferences } }: Context<Member>,
  { books }: Desk,
  given: Pick<TicketInput, "capital" | "cash" | "risk">,
): Means {
  const { value, cash } = books.valuation.totals;
  const capital = given.capital ?? knownAmount(value.known, Decimal.ROUND_HALF_UP);
  const share = (bps: number): number | undefined =>
    capital && Decimal.mul(capital, bps).div(BPS).toNumber();
  return {
    capital,
    cash: given.cash ?? knownAmount(cash.known, Decimal.ROUND_DOWN),
    risk: given.risk ?? share(preferences.riskPerTradeBps),
    maxPosition: share(preferences.maxPositionBps),
  };
}

/** Books without cash are more often incomplete than empty, so zero is not taken for a limit. */
function knownAmount(amount: DecimalText, rounding: Rounding): number | undefined {
  return new Decimal(amount).toDecimalPlaces(2, rounding).toNumber() || undefined;
}

/** A refusal names the field to mend. */
export function fillTicket(ctx: Context<Member>, desk: Desk, input: TicketInput): Ticket | Refusal {
  const { asset, side, stop, target } = input;
  const { currency, market, books, habits } = desk;
  if (!desk.assets.includes(asset)) return Refusal.ofField("asset", TICKET.unknownAsset(asset));
  const { cash, risk, maxPosition } = meansOf(ctx, desk, input);
  const held = books.valuation.holdings.find((each) => each.asset === asset)?.quantity ?? "0";
  const feePercent = input.feePercent ?? habits.feePercent;
  const order = { side, stop, target, feePercent, cash, risk, maxPosition, held };

  const entry = input.entry ?? market?.price;
  const plan = planOrder({ ...order, entry, quantity: input.quantity });
  if (typeof plan === "string") {
    const { field, message } = ORDER_PROBLEMS[plan];
    return Refusal.ofField(field, message[side]);
  }
  const ticket = { ...order, ...plan, asset, currency, portfolioId: books.portfolio.id, market };
  return {
    ...ticket,
    drift: market && findDrift(ticket, market.price),
    tax: taxOf(ctx.nowMs, desk, ticket),
    isSimulated: books.valuation.isSimulated,
  };
}

function taxOf(
  nowMs: number,
  { taxBooks, currency }: Desk,
  { asset, quantity, entry, feePercent }: Plan & Pick<Ticket, "asset" | "feePercent">,
): SaleTax | null {
  if (!taxBooks || quantity === "0") return null;
  const position = replayUntil(parisYear(nowMs), taxBooks);
  const effect = effectOfSale(position, {
    asset,
    currency,
    timeMs: nowMs,
    quantity: new Decimal(quantity),
    price: new Decimal(entry),
    feeRate: Decimal.div(feePercent, 100),
  });
  return toSaleTax(position, effect);
}
