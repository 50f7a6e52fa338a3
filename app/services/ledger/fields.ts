import * as z from "zod";
import { ENTRIES, QUANTITY_PROBLEMS } from "~/copy/ledger/entries";
import { DAY_MS } from "~/domain/durations";
import type { DecimalText } from "~/domain/ledger/entry";
import { TYPED_ASSET } from "~/domain/ledger/typed-asset";
import { parseTypedQuantity } from "~/domain/ledger/typed-quantity";
import { fromWallClock } from "~/domain/wall-clock";
import type { Context, Member } from "../context.server";
import { Refusal } from "../refusal";

const FIRST_BITCOIN_MS = Date.UTC(2009, 0, 1);

export const assetField = z
  .string(ENTRIES.assetRequired)
  .trim()
  .toUpperCase()
  .regex(TYPED_ASSET, ENTRIES.badAsset);

/** Text, so that no digit is lost on the way. `Problems.quantity` reads it. */
export const quantityField = z.string(ENTRIES.quantityAsText).trim();

/** Gathers what is wrong with a form, so that the member sees it all at once. */
export class Problems {
  private readonly fields: Record<string, string> = {};

  constructor(private readonly ctx: Context<Member>) {}

  add(key: string, message: string): void {
    this.fields[key] ??= message;
  }

  quantity(key: string, typed: string): DecimalText {
    const read = parseTypedQuantity(typed);
    if (typeof read === "string") return read;
    this.add(key, QUANTITY_PROBLEMS[read.problem]);
    return typed;
  }

  /** In the member's time zone, unless it has an offset. */
  time(key: string, typed: string): number {
    const { actor, nowMs } = this.ctx;
    const timeMs = fromWallClock(typed, actor.preferences.timeZone);
    if (timeMs === null) this.add(key, ENTRIES.badTime);
    else if (!(timeMs >= FIRST_BITCOIN_MS)) this.add(key, ENTRIES.tooEarly);
    else if (timeMs > nowMs + DAY_MS) this.add(key, ENTRIES.inFuture);
    return timeMs ?? nowMs;
  }

  /** Nothing that the methods above returned may be used before this. */
  refuseAny(): void {
    const [first] = Object.values(this.fields);
    if (first) throw new Refusal("invalid", first, { fields: this.fields });
  }
}
