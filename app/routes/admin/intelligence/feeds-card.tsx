import { Rss } from "lucide-react";
import type { ReactElement } from "react";
import { describeFailure } from "~/copy/intel/sources";
import { Age } from "~/routes/age";
import type { IntelAdmin } from "~/services/intel/read-admin.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { ActionButton } from "~/ui/forms/action-button";
import { Field } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { SourceBadge } from "~/ui/source-badge";
import { ListRow } from "./list-row";

export function FeedsCard({ feeds, mode, nowMs }: IntelAdmin): ReactElement {
  const description =
    mode === "live"
      ? "Relevés toutes les cinq minutes. Un article repris par plusieurs flux n'apparaît qu'une fois."
      : "Cette instance n'ouvre aucune connexion extérieure : les flux ne sont relevés qu'avec --live.";
  return (
    <Card>
      <CardHeader title="Flux RSS et Atom" description={description} />
      {feeds.length === 0 && (
        <EmptyState icon={Rss} title="Aucun flux">
          Ajoutez l'adresse du flux d'un site d'actualités.
        </EmptyState>
      )}
      <ul className="divide-y">
        {feeds.map((feed) => (
          <FeedRow key={feed.id} feed={feed} nowMs={nowMs} />
        ))}
      </ul>
      <CardBody className="border-t">
        <Form name="add-feed" feedback="toast" className="grid gap-4 md:grid-cols-[2fr_1fr_auto]">
          <Field
            name="feed_url"
            label="Adresse du flux"
            type="url"
            placeholder="https://exemple.fr/feed/"
            required
          />
          <Field name="feed_name" label="Nom (facultatif)" autoComplete="off" />
          <Submit className="self-start md:mt-6.5">Ajouter le flux</Submit>
        </Form>
      </CardBody>
    </Card>
  );
}

function FeedRow({
  feed,
  nowMs,
}: {
  feed: IntelAdmin["feeds"][number];
  nowMs: number;
}): ReactElement {
  const { id, name, url, state, failure, succeededAtMs } = feed;
  const fields = { feed_id: id };
  const isOff = state === "disabled";
  const actions = (
    <>
      <ActionButton name={isOff ? "enable-feed" : "disable-feed"} fields={fields}>
        {isOff ? "Activer" : "Désactiver"}
        <span className="sr-only"> {name}</span>
      </ActionButton>
      <ActionButton name="remove-feed" fields={fields} variant="ghost">
        Supprimer<span className="sr-only"> {name}</span>
      </ActionButton>
    </>
  );
  return (
    <ListRow title={name} badge={<SourceBadge state={state} />} actions={actions}>
      <p className="wrap-anywhere">
        {url}
        {succeededAtMs && (
          <>
            {" "}
            · relevé <Age atMs={succeededAtMs} nowMs={nowMs} />
          </>
        )}
      </p>
      {failure && <p className="text-danger">{describeFailure(failure)}</p>}
    </ListRow>
  );
}
