import { type DayRow, dayOf } from "./days";
import type { Figure } from "./figure";
import { Pool } from "./pool";

/** One asset in one portfolio: its pool, and the day-by-day trace of it. */
export class Holding {
  readonly pool = new Pool();
  readonly rows: DayRow[] = [];
  private overdraft = 0;

  /** Positive when the quantity comes from outside the portfolio. */
  noteFlow(timeMs: number, quantity: number): void {
    const row = this.rowAt(timeMs);
    if (quantity > 0) row.inflow += quantity;
    else row.outflow -= quantity;
  }

  noteTrade(timeMs: number, invested: Figure): void {
    this.rowAt(timeMs).invested += invested?.toNumber() ?? 0;
  }

  /** Coins that left without having arrived came from somewhere: a flow, and not a return. */
  close(timeMs: number): void {
    const held = this.pool.quantity.toNumber();
    const overdraft = Math.max(-held, 0);
    this.noteFlow(timeMs, overdraft - this.overdraft);
    this.overdraft = overdraft;
    this.rowAt(timeMs).quantity = Math.max(held, 0);
  }

  private rowAt(timeMs: number): DayRow {
    const day = dayOf(timeMs);
    const last = this.rows.at(-1);
    if (last?.day === day) return last;
    const row = { day, quantity: last?.quantity ?? 0, inflow: 0, outflow: 0, invested: 0 };
    this.rows.push(row);
    return row;
  }
}
