import type { ReactElement } from "react";
import { formatShare } from "~/copy/format";
import { explainPositionShare, POSITION_NOTICE } from "~/copy/position-share";
import type { PositionShare } from "~/domain/analysis/position-share";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { TextLink } from "~/ui/text-link";

export function PositionCard({ position }: { position: PositionShare | null }): ReactElement {
  return (
    <Card>
      <CardHeader title="Ce que permettent vos réglages de risque" />
      <CardBody className="space-y-2">
        {position && (
          <p className="text-muted text-sm">
            <span className="font-semibold text-2xl text-ink tabular-nums tracking-tight">
              {formatShare(position.share)}
            </span>{" "}
            du capital au plus
          </p>
        )}
        <p className="text-muted text-sm/6">
          {position
            ? explainPositionShare(position)
            : "L'ATR de ce marché est inconnu, nul ou trop grand pour y placer un stop."}
        </p>
        <p className="text-faint text-xs/5">
          {POSITION_NOTICE} <TextLink to="/dashboard/settings">Modifier mes réglages</TextLink>
        </p>
      </CardBody>
    </Card>
  );
}
