import * as z from "zod";
import { FIELDS } from "~/copy/errors";
import { ENTRIES, SHAPE_PROBLEMS } from "~/copy/ledger/entries";
import { type Amount, ENTRY_KINDS, type Movement } from "~/domain/ledger/entry";
import { checkShape, type Part } from "~/domain/ledger/shape";
import type { Context, Member } from "../context.server";
import { lineField } from "../fields";
import { assetField, Problems, quantityField } from "./fields";

const MAX_ACCOUNT_LENGTH = 60;
const MAX_NOTE_LENGTH = 200;

export const entryInput = z.object({
  kind: z.enum(ENTRY_KINDS, FIELDS.unknownChoice),
  time: z
    .string(ENTRIES.badTime)
    .describe("ISO 8601. Without an offset, it is read in the member's time zone."),
  account: lineField(MAX_ACCOUNT_LENGTH).min(1, ENTRIES.accountRequired).prefault(""),
  toAccount: lineField(MAX_ACCOUNT_LENGTH).optional().describe("For a transfer."),
  sentAsset: assetField.optional(),
  sentQuantity: quantityField.optional(),
  receivedAsset: assetField.optional(),
  receivedQuantity: quantityField.optional(),
  feeAsset: assetField.optional(),
  feeQuantity: quantityField.optional().describe("On top of what is sent."),
  cashAsset: assetField.optional(),
  cashQuantity: quantityField.optional().describe("The currency that balances a swap."),
  cashDirection: z.enum(["paid", "received"], FIELDS.unknownChoice).optional(),
  worthAsset: assetField.optional(),
  worthQuantity: quantityField.optional().describe("What the coins were worth, in a currency."),
  note: lineField(MAX_NOTE_LENGTH).optional(),
});

export type EntryInput = z.output<typeof entryInput>;

/** Refuses with a message under each field that is wrong. */
export function toMovement(ctx: Context<Member>, input: EntryInput): Movement {
  const problems = new Problems(ctx);

  /** An asset without a quantity is a suggestion of the form that was not taken up. */
  function amount(part: Part): Amount | undefined {
    const [asset, typed] = [input[`${part}Asset`], input[`${part}Quantity`]];
    if (!typed || (part === "fee" && input.kind !== "fee" && /^0+([.,]0+)?$/.test(typed))) return;
    const quantity = problems.quantity(`${part}Quantity`, typed);
    if (asset) return { asset, quantity };
    problems.add(`${part}Asset`, ENTRIES.assetRequired);
  }

  const { kind, account, toAccount, cashDirection: direction, note } = input;
  const cash = amount("cash");
  if (cash && !direction) problems.add("cashDirection", ENTRIES.directionRequired);
  const movement: Movement = {
    timeMs: problems.time("time", input.time),
    kind,
    account,
    toAccount: toAccount || undefined,
    sent: amount("sent"),
    received: amount("received"),
    fee: amount("fee"),
    cash: cash && direction && { ...cash, direction },
    worth: amount("worth"),
    note: note || undefined,
  };

  for (const [part, problem] of Object.entries(checkShape(movement))) {
    const key = part === "toAccount" ? part : fieldOf(part as Part, input);
    problems.add(key, SHAPE_PROBLEMS[problem]);
  }
  problems.refuseAny();
  return movement;
}

function fieldOf(part: Part, input: EntryInput): string {
  return input[`${part}Quantity`] ? `${part}Asset` : `${part}Quantity`;
}
