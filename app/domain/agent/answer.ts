import type { MoveWindow, Way } from "../alerts/rule";
import type { Timeframe } from "../candles/timeframe";
import type { Part } from "./citations";
import type { Fact, Unit } from "./fact";
import type { Specialist } from "./specialists";

export interface ToolCall {
  tool: string;
  input: Record<string, unknown>;
}

export interface Chart {
  /** What it shows, in a sentence. */
  label: string;
  unit: Unit;
  isHeld?: boolean;
  curves: { label: string; isDashed?: boolean; points: { timeMs: number; value: number }[] }[];
}

export interface Headline {
  title: string;
  source: string;
  timeMs: number;
  tone: "positive" | "negative" | "neutral";
}

/** Only tools make cards. `figures`, `cells` and `share` are text that may hold citations. */
export type Card = { title: string; href: string | null } & (
  | { kind: "figures"; figures: string[]; chart?: Chart }
  | { kind: "table"; columns: string[]; rows: { cells: string[]; href?: string }[]; chart?: Chart }
  | { kind: "shares"; shares: { label: string; share: string }[] }
  | { kind: "headlines"; headlines: Headline[] }
);

export type ProposedRule =
  | { kind: "price"; way: Way; level: number }
  | { kind: "move"; way: Way | "any"; percent: number; window: MoveWindow }
  | { kind: "indicator"; indicator: "rsi"; way: Way; threshold: number; timeframe: Timeframe };

/** A write that happens only once the member confirms it. `label` may hold citations. */
export type Proposal = { label: string } & (
  | { kind: "alert"; symbol: string; rule: ProposedRule }
  | { kind: "watch" | "unwatch"; asset: string }
);

export type Author =
  /** `notice` says, in French, why a configured model did not answer. */
  { kind: "built-in"; notice?: string } | ModelAuthor;

interface ModelAuthor {
  kind: "model";
  model: string;
  withheldFigures: number;
  /** By the member, before its end. */
  isStopped: boolean;
  /** Its words may then tell what is held, even where it cites nothing. */
  sawHoldings: boolean;
}

/** Stored whole, so that an old answer keeps its evidence. */
export interface Answer {
  author: Author;
  specialist: Specialist;
  paragraphs: Part[][];
  facts: Fact[];
  cards: Card[];
  proposals: Proposal[];
  /** Questions to offer next. */
  followUps: string[];
  calls: ToolCall[];
}
