import type { ReactElement } from "react";
import { formatDate } from "~/copy/format";
import { formatQuantity } from "~/copy/ledger/amounts";
import { LINE_NAMES } from "~/copy/tax/form";
import { PARIS } from "~/domain/paris";
import { type FiledForm, filedYear } from "~/domain/tax/filed-form";
import { ActionButton } from "~/ui/forms/action-button";
import { Field } from "~/ui/forms/fields";
import { Form, useFormResult } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { FoldedCard } from "./folded-card";
import { NeedsPlan } from "./needs-plan";

const LINES = [212, 213, 216, 220, 221, 222] as const;
const OPTIONAL_LINES: readonly number[] = [216, 221, 222];

type FiledCardProps = { filed: FiledForm | null; year: number; canWrite: boolean };

export function FiledCard({ filed, year, canWrite }: FiledCardProps): ReactElement {
  const wasRefused = useFormResult("save-filed-form") !== undefined;
  return (
    <FoldedCard
      title="Partir de ma dernière déclaration"
      description={describe(filed, year)}
      isOpen={wasRefused}
    >
      <p className="max-w-3xl text-muted text-sm/6">
        Recopiez la dernière colonne de votre dernier formulaire 2086. Vos opérations antérieures ne
        serviront plus qu'à connaître les quantités détenues. S'il vous en manque, saisissez un
        dépôt de chaque actif qui vous restait, à la date de cette cession.
      </p>
      {canWrite ? <FiledFields key={filed?.day} filed={filed} /> : <NeedsPlan />}
      {filed && <ActionButton name="remove-filed-form">Retirer ce point de départ</ActionButton>}
    </FoldedCard>
  );
}

function describe(filed: FiledForm | null, year: number): string {
  if (!filed)
    return "Vous avez déjà déposé un 2086 ? Ses chiffres remplacent votre ancien historique.";
  const day = formatDate(Date.parse(filed.day), PARIS);
  return filedYear(filed) < year
    ? `Le calcul part de votre cession du ${day}.`
    : `Votre point de départ, au ${day}, ne sert qu'à partir de ${filedYear(filed) + 1}.`;
}

function FiledFields({ filed }: { filed: FiledForm | null }): ReactElement {
  return (
    <Form name="save-filed-form">
      <div className="grid items-end gap-4 sm:grid-cols-2 xl:grid-cols-3">
        <Field name="day" label="211 Date de la cession" type="date" defaultValue={filed?.day} />
        {LINES.map((line) => (
          <Field
            key={line}
            name={`line${line}`}
            label={`${line} ${LINE_NAMES[line].name}`}
            placeholder={OPTIONAL_LINES.includes(line) ? "0" : undefined}
            defaultValue={filed ? formatQuantity(filed[`line${line}`]) : undefined}
            inputMode={line === 216 ? undefined : "decimal"}
            autoComplete="off"
          />
        ))}
      </div>
      <Submit>Enregistrer le point de départ</Submit>
    </Form>
  );
}
