import { Download } from "lucide-react";
import type { ReactElement } from "react";
import { formatDateTime } from "~/copy/format";
import { EXPORT_PATH } from "~/domain/signals/chain/format";
import type { Performance } from "~/services/signals/read-performance.server";
import { buttonClass } from "~/ui/button";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Notice } from "~/ui/notice";
import { useRootData, useTimeZone } from "../../root-data";

const CODE_CLASS =
  "block rounded-lg border bg-canvas px-3 py-2.5 font-mono text-[0.8125rem]/5 wrap-anywhere";

const CLAIMS = {
  "Ce que cela prouve": [
    "Un signal révélé est celui qui avait été scellé : même marché, même sens, mêmes niveaux.",
    "Aucun perdant n'est caché : tout sceau expiré doit être révélé.",
    "Avec une empreinte que vous avez notée ou lue sur le canal public : rien de ce qui la précède n'a été modifié, retiré ou déplacé depuis.",
  ],
  "Ce que cela ne prouve pas": [
    "Que les dates sont vraies : elles viennent de notre horloge. Seule une empreinte publiée ailleurs date le registre.",
    "Que les prix sont justes, ou que vous les auriez obtenus : aucun ordre n'est passé, et un signal paraît jusqu'à 15 minutes après l'ouverture qui lui sert de prix. Le coût d'une vente à découvert n'est pas compté.",
    "Que ces résultats se répéteront. Les marchés bougent ensemble : cent signaux ne sont pas cent essais indépendants.",
  ],
};

export function HeadCard({ head, publications, channelUrl }: Performance): ReactElement {
  const download = (
    <a href={EXPORT_PATH} download className={buttonClass({ variant: "secondary", size: "sm" })}>
      <Download />
      Télécharger le registre
    </a>
  );
  return (
    <Card>
      <CardHeader
        title="Empreinte du registre"
        description={`Elle résume toutes ses entrées (${head.seq}) : en changer une seule la changerait.`}
        actions={download}
      />
      <CardBody className="space-y-4 text-sm">
        <code data-head className={`${CODE_CLASS} text-accent`}>
          {head.hash}
        </code>
        <Publications publications={publications} channelUrl={channelUrl} />
        <p className="text-muted">
          Cette commande refait tous les calculs ; relancée plus tard, elle confirme que rien de ce
          qui est inscrit aujourd'hui n'a changé. Le fichier se vérifie aussi avec sha256sum seul :
          chaque ligne commence par le SHA-256 de l'empreinte précédente, d'une tabulation et du
          reste de la ligne.
        </p>
        <code className={CODE_CLASS}>
          vigie verify {useRootData()?.origin}/performance --head {head.hash}
        </code>
      </CardBody>
    </Card>
  );
}

function Publications(props: Pick<Performance, "publications" | "channelUrl">): ReactElement {
  const timeZone = useTimeZone();
  if (props.publications.length === 0) {
    return (
      <Notice tone="warning" title="Aucun canal public n'est configuré">
        Cette empreinte n'est publiée nulle part ailleurs. Notez-la : sans elle, un registre
        entièrement réécrit passerait la vérification.
      </Notice>
    );
  }
  return (
    <ul className="space-y-1">
      {props.publications.map(({ name, seq, publishedAtMs }) => (
        <li key={name}>
          {publishedAtMs === null
            ? `Rien n'a encore été publié sur ${name}.`
            : `Publiée sur ${name} jusqu'à l'entrée n° ${seq}, le ${formatDateTime(publishedAtMs, timeZone)}.`}
        </li>
      ))}
      {props.channelUrl && (
        <li>
          <a href={props.channelUrl} rel="noreferrer" className="text-accent underline">
            Ouvrir le canal public
          </a>
        </li>
      )}
    </ul>
  );
}

export function Proof(): ReactElement {
  return (
    <div className="grid gap-4 md:grid-cols-2">
      {Object.entries(CLAIMS).map(([title, claims]) => (
        <Card key={title}>
          <CardHeader title={title} />
          <CardBody>
            <ul className="list-disc space-y-2 pl-4 text-muted text-sm/6 marker:text-faint">
              {claims.map((claim) => (
                <li key={claim}>{claim}</li>
              ))}
            </ul>
          </CardBody>
        </Card>
      ))}
    </div>
  );
}
