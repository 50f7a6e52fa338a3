import type { ReactElement } from "react";
import { plural } from "~/copy/format";
import type { Preview } from "~/services/imports/drafts/preview.server";
import { ActionButton } from "~/ui/forms/action-button";
import { Notice } from "~/ui/notice";
import { TextLink } from "~/ui/text-link";
import { ExactAmount } from "./exact-amount";

export function RejectedNotice({ count }: { count: number }): ReactElement {
  return (
    <Notice
      tone="warning"
      title={plural(count, "ligne ne sera pas importée", "lignes ne seront pas importées")}
    >
      Vos avoirs peuvent s'en trouver faussés. Corrigez le fichier et envoyez-le de nouveau, ou
      saisissez ces opérations à la main.{" "}
      <TextLink to="?status=rejected#lignes">Voir les causes</TextLink>
    </Notice>
  );
}

export function FutureNotice({ line }: { line: number }): ReactElement {
  return (
    <Notice tone="warning" title={`La ligne ${line} est datée dans le futur`}>
      Vérifiez l'année, et l'ordre du jour et du mois, avant d'importer.
    </Notice>
  );
}

export function LookalikeNotice({ count }: { count: number }): ReactElement {
  return (
    <Notice tone="warning" title={plural(count, "doublon possible", "doublons possibles")}>
      Ces lignes ressemblent à une opération saisie à la main ou venue d'un autre export. Sauf choix
      de votre part, elles sont écartées.{" "}
      <TextLink to="?status=lookalike#lignes">Décider une par une</TextLink>
      <div className="mt-3 flex flex-wrap gap-2">
        <ActionButton name="decide-lookalikes" fields={{ choice: "skip" }}>
          Toutes les écarter
        </ActionButton>
        <ActionButton name="decide-lookalikes" fields={{ choice: "import" }}>
          Toutes les importer
        </ActionButton>
      </div>
    </Notice>
  );
}

export function BalanceNotice({
  checkedRows,
  gaps,
  gapCount,
}: NonNullable<Preview["balances"]>): ReactElement {
  const checked = plural(checkedRows, "ligne vérifiée", "lignes vérifiées");
  if (gapCount === 0) {
    return (
      <Notice tone="success" title={`La colonne de solde du fichier concorde (${checked}).`} />
    );
  }
  return (
    <Notice
      tone="warning"
      title={`${plural(gapCount, "écart")} avec la colonne de solde du fichier (${checked})`}
    >
      Il manque peut-être des lignes : un export filtré ou retouché a cet effet.
      <ul className="mt-2 space-y-0.5">
        {gaps.map(({ line, asset, stated, expected }) => (
          <li key={`${line} ${asset}`}>
            Ligne {line} : <ExactAmount asset={asset} quantity={stated} /> au lieu de{" "}
            <ExactAmount asset={asset} quantity={expected} />
          </li>
        ))}
        {gapCount > gaps.length && <li>et {plural(gapCount - gaps.length, "autre")}</li>}
      </ul>
    </Notice>
  );
}
