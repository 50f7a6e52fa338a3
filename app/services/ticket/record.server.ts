import { and, eq } from "drizzle-orm";
import * as z from "zod";
import { PORTFOLIOS } from "~/copy/ledger/portfolios";
import { TICKET } from "~/copy/ticket/messages";
import type { Recorded } from "~/copy/ticket/recorded";
import { isCurrency } from "~/domain/ledger/currencies";
import { toTradeLegs } from "~/domain/ticket/legs";
import { ledgerEntries } from "~db/schema/ledger";
import { defineService } from "../define.server";
import { checkboxField, currencyField, numberField } from "../fields";
import { recordEntry } from "../ledger/change-entry.server";
import { entryInput } from "../ledger/entry-input";
import { Problems, quantityField } from "../ledger/fields";
import { WRITE_BOOKS } from "../ledger/portfolios.server";
import { refreshBooks, touchBooks } from "../ledger/refresh-books.server";
import { postOnce } from "../post-once.server";
import { Refusal } from "../refusal";
import { armAlerts } from "./arm-alerts.server";
import { saveHabits } from "./habits.server";
import { feeField, positiveField, sideField, tickerField } from "./ticket-input";

/** Writes the trade in the ledger, now, and once: the ticket's id becomes the entry's. */
export const recordTrade = defineService({
  policy: { ...WRITE_BOOKS, scope: "none" },
  input: z.object({
    ticketId: z.uuid(TICKET.stale),
    portfolio: z.string(PORTFOLIOS.unknown),
    asset: tickerField.refine((asset) => !isCurrency(asset), TICKET.chooseAsset),
    side: sideField,
    currency: currencyField,
    account: entryInput.shape.account,
    filledQuantity: quantityField.prefault(""),
    filledPrice: quantityField.prefault(""),
    feePercent: feeField,
    feePaid: numberField(0, 1e12).optional(),
    stop: positiveField.optional(),
    target: positiveField.optional(),
    armsAlerts: checkboxField,
  }),
  async run(ctx, input): Promise<Recorded> {
    const { actor, nowMs } = ctx;
    const { ticketId: id, portfolio: portfolioId, account, side } = input;
    const problems = new Problems(ctx);
    const quantity = problems.quantity("filledQuantity", input.filledQuantity);
    const price = problems.quantity("filledPrice", input.filledPrice);
    problems.refuseAny();
    const legs = toTradeLegs({ ...input, quantity, price });
    if (!legs) throw Refusal.ofField("filledQuantity", TICKET.worthNothing);

    const entry = { id, portfolioId, importId: null, timeMs: nowMs, kind: side, account, ...legs };
    const isThisTrade = and(eq(ledgerEntries.id, id), eq(ledgerEntries.userId, actor.id));
    const writes = [...recordEntry(ctx, entry), saveHabits(ctx, { account }), touchBooks(ctx)];
    const isNew = await postOnce(ctx, ledgerEntries, isThisTrade, writes);
    await refreshBooks(ctx);
    // For a repeat too: the first try may have been cut short before its alerts.
    const alerts = input.armsAlerts ? await armAlerts({ ...ctx, submissionId: id }, input) : [];
    return { isNew, alerts };
  },
});
