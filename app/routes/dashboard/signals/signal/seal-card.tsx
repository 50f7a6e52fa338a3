import type { ReactElement } from "react";
import { formatDateTime } from "~/copy/format";
import type { Secret } from "~/domain/signals/chain/format";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { CopyField } from "~/ui/copy-field";
import { useTimeZone } from "../../../root-data";

type SealCardProps = {
  seal: { seq: number; atMs: number; commitment: string };
  reveal: (Secret & { seq: number }) | undefined;
};

export function SealCard({ seal, reveal }: SealCardProps): ReactElement {
  const sealed = `Inscrit au registre public le ${formatDateTime(seal.atMs, useTimeZone())}`;
  const sequel = reveal
    ? `révélé à l'entrée n° ${reveal.seq}.`
    : "sans son contenu, qui sera révélé à la clôture.";
  return (
    <Card>
      <CardHeader title={`Sceau n° ${seal.seq}`} description={`${sealed}, ${sequel}`} />
      <CardBody className="space-y-4">
        <CopyField name="commitment" label="Empreinte du signal" value={seal.commitment} />
        {reveal && (
          <CopyField
            name="command"
            label="Pour la recalculer vous-même"
            value={`printf '%s\\t%s' ${reveal.salt} '${reveal.text}' | sha256sum`}
            hint="Dans un terminal, cette commande redonne l'empreinte à partir du sel et du signal."
          />
        )}
      </CardBody>
    </Card>
  );
}
