import type { ReactElement } from "react";
import { formatDate } from "~/copy/format";
import { describeEntitlement } from "~/copy/plans";
import type { UserDetail } from "~/services/users/read.server";
import { Card, CardHeader } from "~/ui/card";
import { ActionButton } from "~/ui/forms/action-button";
import { SettingRow } from "~/ui/setting-row";
import { useTimeZone } from "../../../root-data";

export function PlanCard({ createdAtMs, entitlement, grant }: UserDetail): ReactElement {
  const timeZone = useTimeZone();
  return (
    <Card>
      <CardHeader
        title="Offre"
        description={`Inscription le ${formatDate(createdAtMs, timeZone)}`}
      />
      <ul className="divide-y">
        <SettingRow title="En vigueur" description={describeEntitlement(entitlement, timeZone)} />
        {grant && (
          <SettingRow
            title="Accordée par l'équipe"
            description={describeEntitlement(grant, timeZone)}
          >
            <ActionButton name="withdraw-plan">Retirer</ActionButton>
          </SettingRow>
        )}
      </ul>
    </Card>
  );
}
