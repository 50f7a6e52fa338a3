import { commit } from "../commit.server";
import { defineService } from "../define.server";
import { WRITE_BOOKS } from "../ledger/portfolios.server";
import { Refusal } from "../refusal";
import { openDesk } from "./desk.server";
import { fillTicket } from "./fill.server";
import { saveHabits } from "./habits.server";
import { ticketInput } from "./ticket-input";

/** Checks a ticket's form, and remembers its fee for the next one. */
export const acceptTicket = defineService({
  policy: WRITE_BOOKS,
  input: ticketInput,
  async run(ctx, input) {
    const ticket = fillTicket(ctx, await openDesk(ctx, input, { withTax: false }), input);
    if (ticket instanceof Refusal) throw ticket;
    await commit(ctx, [saveHabits(ctx, { feePercent: ticket.feePercent })]);
  },
});
