import type { ReactElement } from "react";
import { formatNumber } from "~/copy/format";
import { describeCoverage, PATTERNS, VERDICTS } from "~/copy/patterns/messages";
import type { Coverage } from "~/domain/patterns/evidence/report";
import type { Evidence } from "~/domain/patterns/evidence/weigh";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { VerdictBadge } from "../badges";
import { EstimateFigure } from "../estimate";
import { FigureRow } from "./figure-row";

type EvidenceCardProps = { evidence: Evidence | null; coverage: Coverage | null };

export function EvidenceCard({ evidence, coverage }: EvidenceCardProps): ReactElement {
  return (
    <Card>
      <CardHeader
        title="Par le passé"
        description={coverage && describeCoverage(coverage)}
        actions={<VerdictBadge evidence={evidence} />}
      />
      <CardBody className="text-sm/6">
        {evidence ? VERDICTS[evidence.verdict].meaning : PATTERNS.computing}
      </CardBody>
      {evidence && (
        <dl>
          <FigureRow label="Cas mesurés">{formatNumber(evidence.cases)}</FigureRow>
          {evidence.verdict !== "too-few" && (
            <>
              <FigureRow label="Moyenne après frais">
                <EstimateFigure estimate={evidence.net} />
              </FigureRow>
              <FigureRow label="Écart au marché">
                <EstimateFigure estimate={evidence.excess} />
              </FigureRow>
            </>
          )}
        </dl>
      )}
      {evidence && evidence.verdict !== "too-few" && (
        <CardBody className="border-t text-faint text-xs/5">
          {PATTERNS.trade} {PATTERNS.baseline} Les intervalles sont à 95 %.
        </CardBody>
      )}
    </Card>
  );
}
