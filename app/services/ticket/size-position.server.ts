import { defineService } from "../define.server";
import { Refusal } from "../refusal";
import { openDesk } from "./desk.server";
import { fillTicket, type Ticket } from "./fill.server";
import { ticketInput } from "./ticket-input";

export const PLAN_TRADES = { role: "member", plan: "books", scope: "read" } as const;

/** The size for the risk accepted and, for a sale, its effect on this year's tax. Writes nothing. */
export const sizePosition = defineService({
  policy: PLAN_TRADES,
  input: ticketInput,
  async run(ctx, input): Promise<Ticket> {
    const desk = await openDesk(ctx, input, { withTax: input.side === "sell" });
    const ticket = fillTicket(ctx, desk, input);
    if (ticket instanceof Refusal) throw ticket;
    return ticket;
  },
});
