import { type Series, seriesLength } from "../candles/series";
import { TIMEFRAME_MS } from "../candles/timeframe";
import type { EngineState, EntryOrder, Position, Side, Sizing } from "../engine/state";
import { bracketPlanner, stopTrailer } from "./bracket";
import { createLines } from "./lines";
import type { PatternSearch } from "./pattern-line";
import type { Rules, Setup } from "./rules";
import type { Decision, Reason, Review } from "./trader";
import { Triggers } from "./triggers";

export type Judge = {
  /** The first close from `index` on at which `decide` may have something to say. */
  nextIndex(position: Position | null, index: number): number;
  /** At the close of this candle. */
  decide(account: EngineState, index: number): Decision[];
};

type Terms = PatternSearch & { sizing: Sizing; review: Review };

/** Applies the rules to the closes of a window, from `fromIndex` on. */
export function createJudge(rules: Rules, window: Series, terms: Terms): Judge {
  const length = seriesLength(window);
  const lines = createLines(window, terms);
  const planBracket = bracketPlanner(rules, window, lines);
  const trail = rules.trailingStop && stopTrailer(rules.trailingStop, window, lines);
  const entries = new Triggers(rules.entries, lines);
  const exitsOf = (side: Side): Triggers =>
    new Triggers(
      rules.exits.filter((setup) => setup.side === side),
      lines,
    );
  const exits = { long: exitsOf("long"), short: exitsOf("short") };
  const closeMs = (index: number): number =>
    (window.openTimeMs[index] as number) + TIMEFRAME_MS[window.timeframe];

  function explain(setup: Setup, index: number): Reason[] {
    return setup.when.map((condition) => ({
      condition,
      figures: [lines(condition.left)[index] as number, lines(condition.right)[index] as number],
    }));
  }

  function enter(setup: Setup, account: EngineState, index: number): EntryOrder | Decision {
    const { side } = setup;
    const bracket = planBracket(side, index);
    const placedAtMs = closeMs(index);
    const order = bracket && {
      kind: "enter" as const,
      placedAtMs,
      side,
      sizing: terms.sizing,
      stop: bracket.stop,
      target: bracket.target,
      expiresAtMs: bracket.expiresAtMs,
    };
    const answer = order ? terms.review(order, account) : "no-bracket";
    if (typeof answer !== "string") return answer;
    return { kind: "skipped", side, cause: answer, reasons: explain(setup, index) };
  }

  function decide(account: EngineState, index: number): Decision[] {
    const { position } = account;
    const entry = entries.at(index);
    if (position === null) {
      if (!entry) return [];
      const order = enter(entry, account, index);
      if (order.kind !== "enter") return [order];
      return [{ kind: "ordered", order, reasons: explain(entry, index) }];
    }

    const exit = exits[position.side].at(index);
    if (!exit) {
      const stop = trail?.(position, index);
      return stop ? [{ kind: "trailed", stop }] : [];
    }
    const order = { kind: "exit", placedAtMs: closeMs(index) } as const;
    const ordered = { kind: "ordered", order, reasons: explain(exit, index) } as const;
    if (!entry || entry.side === position.side) return [ordered];
    const reverse = enter(entry, account, index);
    if (reverse.kind !== "enter") return [ordered, reverse];
    return [{ ...ordered, order: { ...order, reverse } }];
  }

  return {
    nextIndex(position, index) {
      if (position === null) return entries.next(index, length);
      return trail ? index : exits[position.side].next(index, length);
    },
    decide,
  };
}
