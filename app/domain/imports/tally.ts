import { amountKey, KeyCounter, secondOf } from "./keys";
import type { Layout, Outcome } from "./layout";
import type { LegGroup } from "./legs";
import { withAccount } from "./outcomes";
import type { IgnoredRow, Reading, ReadMovement, RejectedRow } from "./reading";

/** Files each row under its fate, and gives it its key. */
export class Tally {
  readonly movements: ReadMovement[] = [];
  readonly groups = new Map<string, LegGroup>();
  readonly prices: Reading["prices"] = [];
  readonly ignored: IgnoredRow[] = [];
  readonly rejected: RejectedRow[] = [];
  private readonly keys = new KeyCounter();
  private readonly source: string;

  constructor(
    private readonly layout: Layout,
    private readonly account: string,
  ) {
    this.source = layout.exchange.toLowerCase();
  }

  /** False for a row that the file has already given under the same id. */
  add(line: number, outcome: Outcome): boolean {
    if ("ignored" in outcome) {
      this.ignored.push({ line, reason: outcome.ignored, value: outcome.value });
      return true;
    }
    if ("price" in outcome) {
      this.prices.push({ line, price: outcome.price });
      return true;
    }
    const identity = this.identityOf(outcome);
    if (outcome.id && this.keys.has(identity)) {
      this.ignored.push({ line, reason: "repeated-row", value: outcome.id });
      return false;
    }
    const key = this.keys.next(identity);
    if ("leg" in outcome) {
      this.groupOf(outcome.group).legs.push({ key, line, ...outcome.leg });
    } else {
      const movement = withAccount(outcome.movement, this.account);
      this.movements.push({ key, lines: [line], movement });
    }
    return true;
  }

  private identityOf(outcome: Exclude<Outcome, { ignored: unknown } | { price: unknown }>): string {
    const { timeMs } = "leg" in outcome ? outcome.leg : outcome.movement;
    const when = outcome.id?.toLowerCase() || secondOf(timeMs);
    if ("leg" in outcome) {
      const { leg, group } = outcome;
      return [this.source, group, when, leg.role, amountKey(leg)].join("|");
    }
    const { account, toAccount = "", sent, received, fee } = outcome.movement;
    const where = this.layout.isGeneric ? [account || this.account, toAccount] : [];
    return [this.source, ...where, when, amountKey(sent), amountKey(received), amountKey(fee)].join(
      "|",
    );
  }

  private groupOf(name: string): LegGroup {
    const key = [this.source, name].join("|");
    const group = this.groups.get(key) ?? { key, account: this.account, legs: [] };
    this.groups.set(key, group);
    return group;
  }
}
