import { Mail } from "lucide-react";
import type { ReactElement } from "react";
import { breachLine, choreLines, describeBreadth, exposureLine } from "~/copy/brief";
import type { Desk } from "~/services/home/read.server";
import { ButtonLink } from "~/ui/button";
import { Card, CardHeader } from "~/ui/card";
import { RiskWarning } from "~/ui/signals/notices";
import { Concerns, Movers, OpenSignals } from "./brief-sections";

type Props = Pick<Desk, "brief" | "sendHour"> & { hasHoldings: boolean };

export function BriefCard({ brief, sendHour, hasHoldings }: Props): ReactElement {
  const risks = [...brief.breaches.map(breachLine), ...brief.exposures.map(exposureLine)];
  return (
    <Card>
      <CardHeader
        title="Le point du jour"
        description={describeBreadth(brief.watched)}
        actions={
          <ButtonLink to="/dashboard/settings/brief" variant="secondary" size="sm">
            <Mail />
            {sendHour === null ? "Le recevoir par email" : `Par email à ${sendHour}\u00a0h`}
          </ButtonLink>
        }
      />
      <div className="grid max-lg:divide-y lg:grid-cols-3 lg:divide-x">
        <Movers {...brief} />
        <OpenSignals {...brief} />
        <div className="min-w-0 divide-y">
          <Concerns title="Risques" lines={risks}>
            {hasHoldings
              ? "Ni limite dépassée, ni forte concentration, ni chute parmi vos actifs cotés."
              : "Ajoutez vos opérations pour suivre vos risques."}
          </Concerns>
          <Concerns title="À traiter" lines={choreLines(brief.chores)}>
            Rien ne vous attend.
          </Concerns>
        </div>
      </div>
      {brief.signalCount > 0 && (
        <div className="border-t px-4 py-3 sm:px-5">
          <RiskWarning />
        </div>
      )}
    </Card>
  );
}
