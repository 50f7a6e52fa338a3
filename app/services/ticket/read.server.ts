import type { Currency } from "~/domain/accounts/preferences";
import { isNamedAccount } from "~/domain/books/snapshot";
import { convertPrice } from "~/domain/markets/conversion";
import { defineService } from "../define.server";
import { currencyField } from "../fields";
import { Refusal } from "../refusal";
import { type Desk, openDesk } from "./desk.server";
import { fillTicket, meansOf } from "./fill.server";
import { roundPrice } from "./market.server";
import { PLAN_TRADES } from "./size-position.server";
import { type TicketInput, ticketInput } from "./ticket-input";

type Levels = Pick<TicketInput, "entry" | "stop" | "target">;

/** The page of a ticket, however much of it is filled in. */
export const readTicket = defineService({
  policy: PLAN_TRADES,
  // A signal gives its levels in its market's currency, which `pricedIn` names.
  input: ticketInput.partial({ asset: true }).extend({ pricedIn: currencyField.optional() }),
  async run(ctx, { pricedIn, ...given }) {
    const { asset, side } = given;
    const withTax = side === "sell" && asset !== undefined;
    const opened = await openDesk(ctx, given, { withTax });
    const converted = convertLevels(given, pricedIn ?? opened.currency, opened);
    // Without a euro rate, the ticket stays in the currency of its levels.
    const desk = converted
      ? opened
      : await openDesk(ctx, { ...given, currency: pricedIn }, { withTax });
    const typed = { ...given, ...converted };
    const filled = asset === undefined ? null : fillTicket(ctx, desk, { ...typed, asset });

    const { currency, habits, assets, market, books } = desk;
    return {
      form: { ...typed, currency, feePercent: typed.feePercent ?? habits.feePercent },
      defaults: meansOf(ctx, desk, { capital: given.capital }),
      ticket: filled instanceof Refusal ? null : filled,
      nextStep: filled instanceof Refusal ? filled.message : null,
      conversion: pricedIn && pricedIn !== currency ? market?.rate : null,
      assets,
      market,
      portfolios: books.portfolios,
      accounts: books.snapshot.accounts.map(({ name }) => name).filter(isNamedAccount),
      account: habits.account,
      isSimulated: books.valuation.isSimulated,
      ticketId: crypto.randomUUID(),
    };
  },
});

function convertLevels(levels: Levels, from: Currency, { currency, market }: Desk): Levels | null {
  if (from === currency) return {};
  const factor = convertPrice({ price: 1, quote: from }, currency, market?.rate ?? null).price;
  if (factor === null) return null;
  const convert = (level: number | undefined): number | undefined =>
    level && roundPrice(level * factor);
  return {
    entry: convert(levels.entry),
    stop: convert(levels.stop),
    target: convert(levels.target),
  };
}

export type TicketView = Awaited<ReturnType<typeof readTicket>>;
