import type { ReactElement } from "react";
import { plural } from "~/copy/format";
import { VERDICTS } from "~/copy/patterns/messages";
import { PATTERN_TEXTS } from "~/copy/patterns/names";
import type { PatternName } from "~/domain/patterns/catalogue";
import type { Estimate, Evidence } from "~/domain/patterns/evidence/weigh";
import { DirectionLabel, VerdictBadge } from "../badges";
import { EstimateFigure } from "../estimate";

type EntryProps = { pattern: PatternName; evidence: Evidence[] };

/** A pattern, with a line of evidence for each way that it can point. */
export function Entry({ pattern, evidence }: EntryProps): ReactElement {
  const { name, explanation } = PATTERN_TEXTS[pattern];
  return (
    <li className="grid gap-x-8 gap-y-3 px-4 py-4 text-sm sm:px-5 xl:grid-cols-[1fr_36rem]">
      <div>
        <h3 className="font-medium">{name}</h3>
        <p className="mt-1 text-[0.8125rem]/5 text-muted">{explanation}</p>
      </div>
      <div className="space-y-4 empty:hidden">
        {evidence.map((row) => (
          <EvidenceLine key={row.direction} evidence={row} />
        ))}
      </div>
    </li>
  );
}

function EvidenceLine({ evidence }: { evidence: Evidence }): ReactElement {
  return (
    <div className="grid grid-cols-2 gap-x-4 gap-y-2 max-sm:border-l-2 max-sm:pl-3 sm:grid-cols-[4fr_3fr_3fr]">
      <div className="space-y-1.5 max-sm:col-span-2">
        <p className="flex items-center gap-2">
          <DirectionLabel direction={evidence.direction} />
          <span className="text-muted tabular-nums">{plural(evidence.cases, "cas", "cas")}</span>
        </p>
        <VerdictBadge evidence={evidence} />
      </div>
      {evidence.verdict === "too-few" ? (
        <p className="col-span-2 text-faint text-xs/5 max-sm:hidden">
          {VERDICTS["too-few"].meaning}
        </p>
      ) : (
        <>
          <Figure label="Moyenne après frais" estimate={evidence.net} />
          <Figure label="Écart au marché" estimate={evidence.excess} />
        </>
      )}
    </div>
  );
}

function Figure({ label, estimate }: { label: string; estimate: Estimate }): ReactElement {
  return (
    <dl>
      <dt className="text-faint text-xs">{label}</dt>
      <dd>
        <EstimateFigure estimate={estimate} />
      </dd>
    </dl>
  );
}
