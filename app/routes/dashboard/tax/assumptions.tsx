import type { ReactElement } from "react";
import { assumptionsOf } from "~/copy/tax/assumptions";
import type { TaxSummary } from "~/domain/tax/report";
import { FoldedCard } from "./folded-card";

const GROUPS = [
  { title: "Méthode", isConfirmed: true },
  { title: "Hypothèses non confirmées par un texte officiel", isConfirmed: false },
];

export function AssumptionsCard({ summary }: { summary: TaxSummary }): ReactElement {
  return (
    <FoldedCard
      title="Méthode et hypothèses"
      description="Article 150 VH bis du CGI, et ce que Vigie suppose là où les textes se taisent."
    >
      <Assumptions summary={summary} />
    </FoldedCard>
  );
}

export function Assumptions({ summary }: { summary: TaxSummary }): ReactElement {
  const assumptions = assumptionsOf(summary);
  return (
    <div className="grid gap-x-8 gap-y-4 lg:grid-cols-2">
      {GROUPS.map(({ title, isConfirmed }) => (
        <div key={title} className="break-inside-avoid space-y-2">
          <h2 className="font-medium text-sm">{title}</h2>
          <ul className="list-disc space-y-1.5 pl-4 text-[0.8125rem]/5 text-muted print:text-[0.6875rem]/4">
            {assumptions
              .filter((each) => each.isConfirmed === isConfirmed)
              .map(({ text }) => (
                <li key={text}>{text}</li>
              ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
