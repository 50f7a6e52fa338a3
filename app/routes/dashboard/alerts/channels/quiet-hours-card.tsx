import type { ReactElement } from "react";
import type { QuietHours } from "~/domain/alerts/quiet-hours";
import { Badge } from "~/ui/badge";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { ActionButton } from "~/ui/forms/action-button";
import { Field } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { TextLink } from "~/ui/text-link";
import { useTimeZone } from "../../../root-data";

export function QuietHoursCard({ quiet }: { quiet: QuietHours | null }): ReactElement {
  const timeZone = useTimeZone();
  const { startsAt, endsAt } = quiet ?? { startsAt: "22:00", endsAt: "07:00" };
  const state = quiet ? (
    <>
      <ActionButton name="clear-quiet-hours" variant="ghost">
        Désactiver
      </ActionButton>
      <Badge tone="success">Activées</Badge>
    </>
  ) : (
    <Badge>Désactivées</Badge>
  );
  return (
    <Card>
      <CardHeader title="Heures calmes" actions={state} />
      <CardBody className="space-y-4 text-sm">
        <p className="text-muted">
          Emails et messages attendent la fin de cette plage, sauf ceux d'une alerte urgente. Elle
          suit votre fuseau horaire : <TextLink to="/dashboard/settings">{timeZone}</TextLink>.
        </p>
        <Form name="set-quiet-hours" className="grid max-w-xs grid-cols-2 gap-4">
          <Field
            name="starts_at"
            label="Début"
            autoComplete="off"
            defaultValue={startsAt}
            required
          />
          <Field name="ends_at" label="Fin" autoComplete="off" defaultValue={endsAt} required />
          <Submit variant="secondary" size="sm" className="col-span-full justify-self-start">
            {quiet ? "Enregistrer" : "Activer les heures calmes"}
          </Submit>
        </Form>
      </CardBody>
    </Card>
  );
}
