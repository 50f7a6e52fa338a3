import type { DemoCounter } from "~/domain/demo-counter";
import { PATTERN_NAMES } from "~/domain/patterns/catalogue";
import type { MeasuredFigures } from "~/domain/settings";
import { STRATEGIES } from "~/domain/strategies/catalogue";

export interface MeasuredCounters {
  label: string;
  audience: DemoCounter[];
  method: DemoCounter[];
}

/** What stands in for the demonstration figures, as counters that do not move. */
export function describeMeasured(figures: MeasuredFigures): MeasuredCounters {
  const { members, markets, openSignals, closedSignals, isSimulated } = figures;
  return {
    label: isSimulated ? "Chiffres mesurés · Marché simulé" : "Chiffres mesurés",
    audience: [
      still("Membres", members),
      still("Marchés suivis", markets),
      still("Signaux scellés", openSignals + closedSignals),
    ],
    method: [
      still("Signaux en cours", openSignals),
      still("Signaux clos", closedSignals),
      still("Stratégies", STRATEGIES.length),
      still("Figures reconnues", PATTERN_NAMES.length),
    ],
  };
}

function still(label: string, start: number): DemoCounter {
  return { label, start, step: [0, 0] };
}
