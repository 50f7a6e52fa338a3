import type { ToolCall } from "../answer";
import type { Term } from "../terms";
import { valueIn } from "./amounts";
import {
  alertInput,
  holdingsInput,
  quoteInput,
  saleInput,
  scenarioInput,
  sizeInput,
} from "./inputs";
import type { Request } from "./understand";

/** Something to say that needs no tool. */
export type Remark =
  | "greeting"
  | "thanks"
  | "help"
  | "off-topic"
  | "unknown-term"
  | "other-member"
  | "order"
  | "promise"
  | "prediction"
  | "advice"
  | "cause"
  | "which-asset"
  | "which-assets"
  | "why-what"
  | "odd-timeframe"
  | "past-date"
  | "start-date"
  | "too-many";

export type Step = Remark | ToolCall;

const MAX_CALLS = 5;
const MAX_COMPARED = 5;
const CROSSED_PERIODS = [50, 200];

/** Their tools know the present alone. */
const OF_TODAY = new Set<string>(
  "quote compare reading indicator levels patterns signals scanner news sentiment cause holdings risk".split(
    " ",
  ),
);

/** The term that explains how each kind of answer was reached. */
const METHODS: Partial<Record<Request["intent"], Term>> = {
  reading: "trend",
  levels: "support",
  patterns: "pattern",
  signals: "signal",
  record: "expectancy",
  sentiment: "fear-greed",
  holdings: "average-cost",
  risk: "volatility",
  scenario: "correlation",
  size: "position-size",
  tax: "flat-tax",
  sale: "flat-tax",
  backtests: "backtest",
};

export function planSteps(requests: readonly Request[], topic: readonly Request[]): Step[] {
  const steps = requests.flatMap((request): Step[] => [
    ...(request.slots.isOddTimeframe && request.assets.length > 0
      ? (["odd-timeframe"] as const)
      : []),
    ...(request.intent === "why" ? explain(topic.at(-1)) : datedSteps(request)),
  ]);
  const distinct = [...new Map(steps.map((step) => [JSON.stringify(step), step])).values()];
  const firstDropped = distinct.filter((step) => typeof step !== "string")[MAX_CALLS];
  return firstDropped
    ? [...distinct.slice(0, distinct.indexOf(firstDropped)), "too-many"]
    : distinct;
}

function datedSteps(request: Request): Step[] {
  const dateUse = OF_TODAY.has(request.intent) && request.slots.dateUse;
  if (dateUse === "at") return ["past-date"];
  return dateUse ? ["start-date", ...stepsOf(request)] : stepsOf(request);
}

function call(tool: string, input: ToolCall["input"] = {}): ToolCall {
  return {
    tool,
    input: Object.fromEntries(Object.entries(input).filter(([, value]) => value !== undefined)),
  };
}

function explain(request: Request | undefined): Step[] {
  if (!request) return ["why-what"];
  const { intent, slots } = request;
  const term = intent === "indicator" ? slots.indicators?.[0] : METHODS[intent];
  if (term) return [call("glossary", { term })];
  if (["quote", "compare", "scanner", "news"].includes(intent))
    return stepsOf({ ...request, intent: "cause" });
  return ["prediction", "advice", "promise"].includes(intent) ? ["prediction"] : ["why-what"];
}

function stepsOf({ intent, assets, slots }: Request): Step[] {
  const { timeframe, days, side, year, screen, period, indicators = [], terms = [] } = slots;
  const hasAsset = assets.length > 0;
  const each = (tool: string, input?: ToolCall["input"]): Step[] =>
    hasAsset ? assets.map((asset) => call(tool, { asset, ...input })) : ["which-asset"];
  const eachOrAll = (tool: string, input?: ToolCall["input"]): Step[] =>
    hasAsset ? each(tool, input) : [call(tool, input)];
  const comparison = call("compare", { assets: assets.slice(0, MAX_COMPARED), days });
  const picture = assets.length > 1 ? [comparison] : each("reading", { timeframe });

  switch (intent) {
    case "quote":
      return assets.length > 2 ? [comparison] : each("quote", quoteInput(slots));
    case "reading":
    case "levels":
      return each(intent, { timeframe });
    case "indicator":
      if (terms.includes("golden-cross"))
        return CROSSED_PERIODS.flatMap((period) =>
          each(intent, { indicator: "sma", timeframe, period }),
        );
      return indicators.flatMap((indicator) => each(intent, { indicator, timeframe, period }));
    case "compare":
      return [assets.length > 1 ? comparison : "which-assets"];
    case "patterns":
      return eachOrAll(intent, { timeframe });
    case "signals":
      return eachOrAll(intent, { timeframe, side });
    case "news":
    case "backtests":
      return eachOrAll(intent);
    case "record":
      return [call("signal_record")];
    case "sentiment":
      return hasAsset ? each("news") : [call(intent)];
    case "scanner": {
      const count = valueIn(slots.amount, undefined);
      return [
        call(intent, {
          screen,
          days,
          timeframe,
          count: count && count <= 10 ? Math.ceil(count) : undefined,
        }),
      ];
    }
    case "holdings":
      return eachOrAll(intent, holdingsInput(slots));
    case "risk":
      return [call(intent)];
    case "scenario":
      return eachOrAll(intent, scenarioInput(slots));
    case "size":
      return each("position_size", sizeInput(slots));
    case "tax":
      return [call(intent, { year })];
    case "sale":
      return each("sale_tax", saleInput(slots));
    case "glossary":
      return terms.slice(0, 2).map((term) => call(intent, { term }));
    case "alert":
      return each("propose_alert", alertInput(slots));
    case "watch":
    case "unwatch":
      return each("propose_watch", { remove: intent === "unwatch" });
    case "cause":
      return [
        intent,
        ...(hasAsset ? each("quote", { days }) : [call("scanner")]),
        ...eachOrAll("news"),
      ];
    case "prediction":
    case "advice":
      return [intent, ...(hasAsset ? picture : [call("scanner")])];
    case "why":
      return ["why-what"];
    default:
      return [intent];
  }
}
