import { History } from "lucide-react";
import type { ReactElement } from "react";
import { formatDateTime } from "~/copy/format";
import { FORMAT_NAMES } from "~/copy/import-reasons";
import { describeRows } from "~/copy/imports/messages";
import type { LiveImport } from "~/services/imports/revision.server";
import type { Page } from "~/services/paging";
import { ButtonLink, buttonClass } from "~/ui/button";
import { Card, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { ActionButton } from "~/ui/forms/action-button";
import { PageLinks } from "~/ui/page-links";
import { pathOf } from "../../ledger/paths";
import { FileRow } from "./file-row";

type Props = { history: Page<LiveImport>; timeZone: string; portfolioId: string };

export function HistoryCard({ history, timeZone, portfolioId }: Props): ReactElement {
  const hasImports = history.items.length > 0;
  return (
    <Card>
      <CardHeader
        title="Imports effectués"
        actions={hasImports && <NextSteps portfolioId={portfolioId} />}
      />
      {!hasImports && (
        <EmptyState icon={History} title="Aucun import">
          Exportez l'historique complet depuis chacune de vos plateformes, puis déposez-le
          ci-dessus.
        </EmptyState>
      )}
      <ul className="divide-y">
        {history.items.map(({ id, fileName, format, rows, createdAtMs }) => {
          const facts = [
            formatDateTime(createdAtMs, timeZone),
            FORMAT_NAMES[format],
            rows && describeRows(rows),
          ];
          return (
            <FileRow key={id} name={fileName} detail={facts.filter(Boolean).join(" · ")}>
              <Undo importId={id} />
            </FileRow>
          );
        })}
      </ul>
      <PageLinks {...history} />
    </Card>
  );
}

function NextSteps({ portfolioId }: { portfolioId: string }): ReactElement {
  return (
    <>
      <ButtonLink to={pathOf("overview", portfolioId)} variant="secondary" size="sm">
        Voir le portefeuille
      </ButtonLink>
      <ButtonLink to="/dashboard/tax" variant="secondary" size="sm">
        Voir le rapport fiscal
      </ButtonLink>
    </>
  );
}

function Undo({ importId }: { importId: string }): ReactElement {
  return (
    <details name="undo" className="max-w-64 space-y-2 sm:text-right">
      <summary
        className={buttonClass({ variant: "ghost", size: "sm", className: "cursor-pointer" })}
      >
        Annuler l'import
      </summary>
      <p className="text-[0.8125rem] text-muted">
        Ses opérations seront supprimées, avec vos corrections et vos réponses à leur sujet.
      </p>
      <ActionButton name="undo-import" fields={{ import_id: importId }} variant="danger">
        Confirmer l'annulation
      </ActionButton>
    </details>
  );
}
