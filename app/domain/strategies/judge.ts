import { type Series, seriesLength } from "../candles/series";
import { TIMEFRAME_MS } from "../candles/timeframe";
import type { EngineState, EntryOrder, Position, Side, Sizing } from "../engine/state";
import { bracketPlanner, stopTrailer } from "./bracket";
import { createLines } from "./lines";
import type { PatternSearch } from "./pattern-line";
import type { Rules, Setup } from "./rules";
import type { Decision, Reason, Review } from "./trader";
import { findTriggers } from "./triggers";

export type Judge = {
  /** False on the many candles where `decide` would have nothing to say. */
  mayAct(position: Position | null, index: number): boolean;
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
  const watch = (setups: Setup[]): { setups: Setup[]; triggers: Int8Array } => ({
    setups,
    triggers: findTriggers(setups, lines, length),
  });
  const exitsOf = (side: Side): Setup[] => rules.exits.filter((setup) => setup.side === side);
  const entries = watch(rules.entries);
  const [longExits, shortExits] = [watch(exitsOf("long")), watch(exitsOf("short"))];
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
    const answer = bracket
      ? terms.review({ kind: "enter", placedAtMs, side, sizing: terms.sizing, ...bracket }, account)
      : "no-bracket";
    if (typeof answer !== "string") return answer;
    return { kind: "skipped", side, cause: answer, reasons: explain(setup, index) };
  }

  function decide(account: EngineState, index: number): Decision[] {
    const { position } = account;
    const entry = entries.setups[entries.triggers[index] as number];
    if (position === null) {
      if (!entry) return [];
      const order = enter(entry, account, index);
      if (order.kind !== "enter") return [order];
      return [{ kind: "ordered", order, reasons: explain(entry, index) }];
    }

    const exits = position.side === "long" ? longExits : shortExits;
    const exit = exits.setups[exits.triggers[index] as number];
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
    mayAct(position, index) {
      if (position === null) return entries.triggers[index] !== -1;
      const exits = position.side === "long" ? longExits : shortExits;
      return trail !== undefined || exits.triggers[index] !== -1;
    },
    decide,
  };
}
