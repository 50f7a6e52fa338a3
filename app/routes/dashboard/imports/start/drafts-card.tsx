import type { ReactElement } from "react";
import { plural } from "~/copy/format";
import { FORMAT_NAMES } from "~/copy/import-reasons";
import { DRAFT_LIFE_HOURS } from "~/domain/imports/plan/drafts";
import type { FormatId } from "~/domain/imports/reading";
import { ButtonLink } from "~/ui/button";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { ActionButton } from "~/ui/forms/action-button";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { draftPath } from "../paths";
import { ProgressBar } from "../progress-bar";
import { FileRow } from "./file-row";

type Waiting = { id: string; fileName: string; format: FormatId | null; rowCount: number | null };

export function DraftsCard({
  portfolioId,
  drafts,
}: {
  portfolioId: string;
  drafts: Waiting[];
}): ReactElement {
  return (
    <Card>
      <CardHeader
        title="Fichiers en attente"
        description={`Ils sont effacés une fois importés, ou au bout de ${DRAFT_LIFE_HOURS} heures.`}
      />
      <ul className="divide-y">
        {drafts.map(({ id, fileName, format, rowCount }) => (
          <FileRow
            key={id}
            name={fileName}
            detail={
              format
                ? `${FORMAT_NAMES[format]} · ${plural(rowCount ?? 0, "ligne")}`
                : "Une question vous attend."
            }
          >
            <ButtonLink to={draftPath(id)} variant="secondary" size="sm">
              {format ? "Aperçu" : "Répondre"}
            </ButtonLink>
            <ActionButton name="discard-file" fields={{ draft_id: id }} variant="ghost">
              Retirer
            </ActionButton>
          </FileRow>
        ))}
      </ul>
      {drafts.length > 1 && (
        <CardBody className="border-t">
          <Form
            name="import-all"
            hidden={{ portfolio: portfolioId }}
            className="flex flex-wrap items-center justify-between gap-3"
          >
            <p className="max-w-xl text-muted text-sm">
              Un fichier qui a une ligne rejetée, un doublon possible ou un écart de solde restera
              ici, pour que vous en décidiez.
            </p>
            <Submit pendingLabel="Import...">Tout importer</Submit>
            <ProgressBar />
          </Form>
        </CardBody>
      )}
    </Card>
  );
}
