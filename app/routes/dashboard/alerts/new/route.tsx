import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { ALERTS } from "~/copy/alerts/messages";
import { KIND_NAMES } from "~/copy/alerts/rules";
import { ALERT_KINDS, type AlertKind } from "~/domain/alerts/rule";
import { actionFor } from "~/http/action.server";
import { redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { createAlert } from "~/services/alerts/create.server";
import { readAlertChoices } from "~/services/alerts/read-choices.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";
import { Tabs } from "~/ui/tabs";
import { SourceBanner } from "../../markets/source-banner";
import { DeliveryFields } from "./delivery-fields";
import { RULE_FIELDS } from "./rule-fields";
import { TargetField } from "./target-field";

export const meta = pageMeta({ title: "Nouvelle alerte", isPrivate: true });

export const loader = loaderFor("member", ({ ctx, query }) =>
  readAlertChoices.fromText(ctx, query),
);

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("member", {
  async "create-alert"({ submit, cookies }) {
    await submit(createAlert);
    return redirectWithToast(cookies, "/dashboard/alerts", ALERTS.created);
  },
});

const WHEN_JUDGED: Readonly<Record<AlertKind, string>> = {
  price: "Suivi en continu, mèches comprises. Vous êtes prévenu dans la minute.",
  move: "Mesurée de clôture à clôture, à la fin de chaque heure.",
  indicator: "Jugé à la clôture de chaque bougie, jamais sur une bougie en cours.",
  pattern: "À la clôture de la bougie qui confirme la figure.",
  signal: "Dès qu'un signal en direct est scellé. Les signaux rejoués ne comptent pas.",
  news: "Dès qu'un article de moins d'une heure arrive. Son impact est estimé par mots-clés.",
};

export default function NewAlertPage(): ReactElement {
  const choices = useLoaderData<typeof loader>();
  const { kind, chosen, sources, channels } = choices;
  const RuleFields = RULE_FIELDS[kind];
  const tabs = ALERT_KINDS.map((each) => ({
    to: `?kind=${each}${chosen ? `&market=${chosen.symbol}` : ""}`,
    label: KIND_NAMES[each],
    current: each === kind,
  }));
  return (
    <div className="max-w-3xl space-y-6">
      <PageHeader title="Nouvelle alerte" back={{ to: "/dashboard/alerts", label: "Alertes" }} />
      <SourceBanner sources={sources} />
      <Tabs label="Type d'alerte" tabs={tabs} className="w-full grid-cols-3 max-sm:grid" />
      <Form key={kind} name="create-alert" hidden={{ kind }} className="space-y-6">
        <Card>
          <CardHeader title="Condition" description={WHEN_JUDGED[kind]} />
          <CardBody className="group grid gap-4 sm:grid-cols-2">
            <TargetField {...choices} />
            <RuleFields />
          </CardBody>
        </Card>
        <Card>
          <CardHeader title="Envoi" description="Chaque déclenchement apparaît sous la cloche." />
          <CardBody className="grid gap-4 sm:grid-cols-2">
            <DeliveryFields usable={channels} repeat={kind === "price" ? "once" : "1h"} />
          </CardBody>
        </Card>
        <Submit>Créer l'alerte</Submit>
      </Form>
    </div>
  );
}
