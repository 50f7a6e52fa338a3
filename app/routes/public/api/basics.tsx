import type { ReactElement } from "react";
import { FAILURES } from "~/content/api/failures";
import { describeLimit } from "~/copy/plans";
import { cheapestWith, includesFeature, PLAN_IDS, PLANS } from "~/domain/plans";
import { Card } from "~/ui/card";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";
import { TextLink } from "~/ui/text-link";
import { EventList } from "~/ui/webhook-event-list";
import { Code, Part } from "./part";

const CONVENTIONS = [
  "Un succès est un 200 dont le contenu est sous « data ». Les corps de requête sont en JSON.",
  "Les dates sont en ISO 8601, en UTC. « from » est inclus, « to » est exclu.",
  "Une série arrive de la plus ancienne ligne à la plus récente, par pages de 500, et jusqu'à 5 000 avec « limit ». Repassez « nextCursor » dans « cursor » jusqu'à ce qu'il vaille null. Une liste sans « nextCursor » arrive en une fois.",
  "Pour renvoyer sans doublon un appel resté sans réponse, donnez-lui un en-tête Idempotency-Key. Avec la même clé et le même corps, une opération, une alerte, un backtest, un bot ou une question n'est créé qu'une fois.",
  "Les variations et les rendements sont des fractions : 0.05 vaut 5 %.",
  "« simulated » vaut true quand les prix sont ceux du marché simulé.",
];

export function FirstCall(): ReactElement {
  const lead = (
    <>
      <TextLink to="/dashboard/settings/api">Créez une clé</TextLink>, placez-la dans une variable,
      puis lancez un exemple. Une clé d'écriture peut aussi lire. Tous les chemins sont sous
      /api/v1, et{" "}
      <TextLink to="/api/v1/openapi.json" reloadDocument>
        openapi.json
      </TextLink>{" "}
      les décrit en OpenAPI 3.1.
    </>
  );
  return (
    <Part tag="start" title="Premier appel" lead={lead}>
      <Code>export VIGIE_KEY="votre clé"</Code>
    </Part>
  );
}

export function Conventions(): ReactElement {
  return (
    <Part tag="conventions" title="Conventions">
      <ul className="max-w-3xl list-disc space-y-2 pl-5 text-muted text-sm/6">
        {CONVENTIONS.map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
    </Part>
  );
}

export function Quotas(): ReactElement {
  return (
    <Part
      tag="quotas"
      title="Quotas"
      lead="Ils valent pour toutes vos clés ensemble, et repartent à chaque minute et à minuit UTC. Les en-têtes RateLimit-Limit, RateLimit-Remaining et RateLimit-Reset décrivent celui qui s'épuisera le premier. Un appel au-delà reçoit un 429 et ne compte pas."
    >
      <Card>
        <Table label="Quotas par offre">
          <TableHead>
            <HeaderCell>Offre</HeaderCell>
            <HeaderCell>Écriture</HeaderCell>
            <HeaderCell numeric>Par minute</HeaderCell>
            <HeaderCell numeric>Par jour</HeaderCell>
          </TableHead>
          <tbody>
            {PLAN_IDS.map((plan) => (
              <Row key={plan}>
                <Cell>{PLANS[plan].name}</Cell>
                <Cell>{includesFeature(plan, "api-write") ? "Oui" : "Non"}</Cell>
                <Cell numeric>{describeLimit(PLANS[plan].limits.apiCallsPerMinute)}</Cell>
                <Cell numeric>{describeLimit(PLANS[plan].limits.apiCallsPerDay)}</Cell>
              </Row>
            ))}
          </tbody>
        </Table>
      </Card>
    </Part>
  );
}

export function Failures(): ReactElement {
  return (
    <Part
      tag="errors"
      title="Erreurs"
      lead="Testez le code ; le message, en français, est fait pour être lu."
    >
      <Code>{'{"error": {"code": "not_found", "message": "…"}}'}</Code>
      <Card>
        <dl className="divide-y text-sm">
          {Object.entries(FAILURES).map(([status, { codes, french }]) => (
            <div
              key={status}
              className="grid gap-x-6 gap-y-1 px-4 py-3 sm:grid-cols-[2fr_3fr] sm:px-5"
            >
              <dt className="font-mono text-xs/5">
                {status} {codes.join(", ")}
              </dt>
              <dd className="text-muted">{french}</dd>
            </div>
          ))}
        </dl>
      </Card>
    </Part>
  );
}

export function Webhooks({ hasOrders }: { hasOrders: boolean }): ReactElement {
  const lead = (
    <>
      Avec l'offre {PLANS[cheapestWith("event-webhooks")].name}, chaque événement de votre compte
      part en POST vers{" "}
      <TextLink to="/dashboard/settings/webhooks">l'adresse de votre choix</TextLink>, signé selon
      Standard Webhooks. Un message peut arriver deux fois, toujours sous le même en-tête
      webhook-id.
    </>
  );
  return (
    <Part tag="webhooks" title="Webhooks" lead={lead}>
      <Code>{'{"type": "alert.fired", "timestamp": "2025-01-31T08:00:00Z", "data": {…}}'}</Code>
      <Card>
        <EventList hasOrders={hasOrders} />
      </Card>
    </Part>
  );
}
