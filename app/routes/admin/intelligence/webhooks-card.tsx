import { Webhook } from "lucide-react";
import type { ReactElement } from "react";
import { KIND_NAMES } from "~/copy/intel/webhooks";
import { WEBHOOK_KINDS } from "~/domain/intel/webhooks";
import { Age } from "~/routes/age";
import type { IntelAdmin } from "~/services/intel/read-admin.server";
import { Badge } from "~/ui/badge";
import { Button } from "~/ui/button";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { ActionButton } from "~/ui/forms/action-button";
import { SelectField } from "~/ui/forms/choice-fields";
import { Field } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { Examples } from "./examples";
import { ListRow } from "./list-row";

const KIND_OPTIONS = WEBHOOK_KINDS.map((value) => ({ value, label: KIND_NAMES[value] }));

export function WebhooksCard({ webhooks, nowMs }: IntelAdmin): ReactElement {
  return (
    <Card>
      <CardHeader
        title="Sources de webhooks"
        description="Vos programmes et vos alertes TradingView publient dans le Live Tracker."
      />
      {webhooks.length === 0 && (
        <EmptyState icon={Webhook} title="Aucune source">
          Créez-en une par expéditeur : vous pourrez en révoquer une sans gêner les autres.
        </EmptyState>
      )}
      <ul className="divide-y">
        {webhooks.map((source) => (
          <SourceRow key={source.id} source={source} nowMs={nowMs} />
        ))}
      </ul>
      <CardBody className="space-y-4 border-t">
        <Form name="create-webhook" className="grid gap-4 md:grid-cols-[2fr_1fr_auto]">
          <Field name="source_name" label="Nom de la source" autoComplete="off" required />
          <SelectField name="kind" label="Format" options={KIND_OPTIONS} />
          <Submit className="self-start md:mt-6.5">Créer la source</Submit>
        </Form>
        <Examples />
      </CardBody>
    </Card>
  );
}

type SourceRowProps = { source: IntelAdmin["webhooks"][number]; nowMs: number };

function SourceRow({ source, nowMs }: SourceRowProps): ReactElement {
  const { id, name, kind, isActive, lastReceivedAtMs } = source;
  const badge = isActive ? <Badge tone="success">Active</Badge> : <Badge>Révoquée</Badge>;
  const actions = (
    <>
      <Form name="renew-webhook" hidden={{ source_id: id }} className="space-y-2">
        <Button variant="secondary" size="sm">
          {isActive ? "Remplacer le secret" : "Réactiver"}
          <span className="sr-only"> : {name}</span>
        </Button>
      </Form>
      {isActive && (
        <ActionButton name="revoke-webhook" fields={{ source_id: id }} variant="danger">
          Révoquer<span className="sr-only"> {name}</span>
        </ActionButton>
      )}
    </>
  );
  return (
    <ListRow title={name} badge={badge} actions={actions}>
      {KIND_NAMES[kind]} · dernière réception :{" "}
      {lastReceivedAtMs ? <Age atMs={lastReceivedAtMs} nowMs={nowMs} /> : "aucune"}
    </ListRow>
  );
}
