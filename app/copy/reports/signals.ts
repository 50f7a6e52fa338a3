import { ALL_STRATEGIES, SMALL_SAMPLE, type Tallies, trackRecord } from "~/domain/signals/record";
import type { StrategyId } from "~/domain/strategies/catalogue";
import { plural } from "../format";
import { SIGNALS } from "../signals";
import { STRATEGY_TEXTS } from "../strategies";
import { figure, type Report } from "./sheet";

export interface SignalMonth {
  isSimulated: boolean;
  issued: number;
  stillOpen: number;
  tallies: Tallies;
}

/** A row that is copied alone keeps its market, its sample and its expectancy beside the win rate. */
export function signalReport({ isSimulated, issued, stillOpen, tallies }: SignalMonth): Report {
  const subjects = Object.entries(tallies).sort(
    ([a], [b]) => Number(b === ALL_STRATEGIES) - Number(a === ALL_STRATEGIES) || a.localeCompare(b),
  );
  const rows = subjects.flatMap(([subject, tally]) => {
    const record = trackRecord(tally);
    if (!record) return [];
    const marks = [isSimulated && "marché simulé", record.isSmallSample && "trop peu de signaux"];
    const caveat = marks.filter(Boolean).join(", ");
    const row = [
      caveat ? `${nameSubject(subject)} (${caveat})` : nameSubject(subject),
      figure(record.count),
      figure(record.expectancy, "return"),
      figure(record.expectancyR, "r"),
      figure(record.winRate, "fraction"),
      figure(record.maxDrawdownR, "drawdown"),
    ];
    return [row];
  });
  return {
    warnings: [
      ...(isSimulated ? [`Marché simulé. ${SIGNALS.simulated}`] : []),
      SIGNALS.riskWarning,
    ],
    sheets: [
      {
        title: "Signaux clôturés dans le mois",
        note: `Signaux scellés seulement, frais et glissement déduits. En dessous de ${SMALL_SAMPLE} signaux, un bilan ne prouve rien. Émis dans le mois : ${plural(issued, "signal", "signaux")}, dont ${stillOpen} en cours.`,
        columns: ["Stratégie", "Signaux", "Espérance", "À risque égal", "Réussite", "Drawdown"],
        rows,
        empty: "Aucun signal n'a été clôturé ce mois-là.",
      },
    ],
  };
}

function nameSubject(subject: string): string {
  if (subject === ALL_STRATEGIES) return "Toutes les stratégies";
  const [id, version] = subject.split("@");
  return `${STRATEGY_TEXTS[id as StrategyId]?.name ?? id}, v${version}`;
}
