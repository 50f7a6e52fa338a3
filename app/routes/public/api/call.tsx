import type { ReactElement } from "react";
import { PLANS } from "~/domain/plans";
import { Badge } from "~/ui/badge";
import { Card, CardBody } from "~/ui/card";
import type { GuideCall, GuideField } from "../../api/describe/guide.server";
import { Code } from "./part";

export function Call(call: GuideCall): ReactElement {
  const { id, title, note, method, path, scope, plan, fields, curl, gives, reply } = call;
  return (
    <Card id={id} data-call className="scroll-mt-24">
      <CardBody className="space-y-4 text-sm">
        <div className="flex flex-wrap items-center gap-2">
          <h3 className="mr-auto font-semibold text-base">{title}</h3>
          <Badge>{scope === "write" ? "Clé d'écriture" : "Lecture"}</Badge>
          <Badge>Dès {PLANS[plan].name}</Badge>
        </div>
        <p className="wrap-anywhere font-mono">
          <span className="text-accent">{method}</span> {path}
        </p>
        {note && <p className="text-muted">{note}</p>}
        <Code>{curl}</Code>
        {gives && (
          <p className="text-muted">
            Pour la suite, mettez l'identifiant reçu dans <code className="text-ink">${gives}</code>
            .
          </p>
        )}
        {fields.length > 0 && <Fields fields={fields} />}
        <details>
          <summary className="w-fit cursor-pointer py-1 font-medium">Réponse</summary>
          <Code>{reply}</Code>
        </details>
      </CardBody>
    </Card>
  );
}

function Fields({ fields }: { fields: GuideField[] }): ReactElement {
  return (
    <details open={fields.length <= 8}>
      <summary className="w-fit cursor-pointer py-1 font-medium">Paramètres</summary>
      <dl className="divide-y">
        {fields.map(({ name, type, use, meaning }) => (
          <div key={name} className="grid gap-x-4 py-2 sm:grid-cols-[9rem_1fr]">
            <dt className="font-mono text-xs/5">{name}</dt>
            <dd className="wrap-anywhere text-muted">
              {meaning}{" "}
              <span className="block text-faint text-xs/5">{use ? `${type} · ${use}` : type}</span>
            </dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
