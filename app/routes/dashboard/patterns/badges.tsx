import { ArrowDownRight, ArrowUpRight, Minus } from "lucide-react";
import type { ReactElement } from "react";
import { VERDICTS } from "~/copy/patterns/messages";
import { DIRECTION_LABELS } from "~/copy/patterns/names";
import type { Direction } from "~/domain/patterns/catalogue";
import type { Evidence } from "~/domain/patterns/evidence/weigh";
import { Badge } from "~/ui/badge";

const ARROWS = { bullish: ArrowUpRight, bearish: ArrowDownRight, neutral: Minus };

/** Not in green or red, which are kept for gains and losses. */
export function DirectionLabel({ direction }: { direction: Direction }): ReactElement {
  const Arrow = ARROWS[direction];
  return (
    <span className="whitespace-nowrap">
      <Arrow className="mr-1 inline size-4 align-text-bottom text-muted" />
      {DIRECTION_LABELS[direction]}
    </span>
  );
}

export function VerdictBadge({ evidence }: { evidence: Evidence | null }): ReactElement {
  if (!evidence) return <Badge tone="info">Calcul en cours</Badge>;
  const { verdict } = evidence;
  return (
    <Badge
      tone={verdict === "edge" ? "accent" : "neutral"}
      className={verdict === "too-few" ? "border-dashed" : undefined}
    >
      {VERDICTS[verdict].label}
    </Badge>
  );
}
