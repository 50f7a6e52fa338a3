import type { ReactElement } from "react";
import { formatNumber, plural } from "~/copy/format";
import { FORMAT_NAMES } from "~/copy/import-reasons";
import { ROW_STATUSES } from "~/domain/imports/plan/items";
import type { ReadOptions } from "~/domain/imports/reading";
import type { Preview } from "~/services/imports/drafts/preview.server";
import { Card, CardBody } from "~/ui/card";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { Stat } from "~/ui/stat";
import { ProgressBar } from "../progress-bar";
import { NetCard } from "./net-card";
import { BalanceNotice, FutureNotice, LookalikeNotice, RejectedNotice } from "./notices";
import { OptionsCard } from "./options-card";
import { FILTER_NAMES, RowsCard } from "./rows-card";
import { TypesCard } from "./types-card";

type Props = { preview: Preview; options: ReadOptions; zones: string[]; memberZone: string };

export function PreviewSections({ preview, options, zones, memberZone }: Props): ReactElement {
  const { rows, lookalikes, balances, unknownWords, futureLine } = preview;
  return (
    <>
      <div className="grid grid-cols-2 gap-4 lg:grid-cols-4">
        {ROW_STATUSES.map((status) => (
          <Stat key={status} label={FILTER_NAMES[status]} value={formatNumber(rows[status])} />
        ))}
      </div>
      {rows.rejected > 0 && <RejectedNotice count={rows.rejected} />}
      {futureLine && <FutureNotice line={futureLine} />}
      {lookalikes > 0 && <LookalikeNotice count={lookalikes} />}
      {balances && balances.checkedRows > 0 && <BalanceNotice {...balances} />}
      {unknownWords.length > 0 && <TypesCard words={unknownWords} />}
      <ConfirmCard preview={preview} />
      <div className="grid items-start gap-4 lg:grid-cols-2">
        <OptionsCard {...{ preview, options, zones }} />
        <NetCard net={preview.net} />
      </div>
      <RowsCard preview={preview} timeZone={memberZone} />
    </>
  );
}

function ConfirmCard({ preview }: { preview: Preview }): ReactElement {
  const { format, rows, lookalikes, portfolioName } = preview;
  return (
    <Card>
      <CardBody>
        <Form
          name="confirm-import"
          hidden={{ lookalikes: String(lookalikes) }}
          className="flex flex-wrap items-center justify-between gap-3"
        >
          <p className="min-w-0 text-sm">
            <span className="font-medium">{FORMAT_NAMES[format]}</span>
            <span className="block text-muted">
              {plural(rows.read, "ligne lue", "lignes lues")}, pour « {portfolioName} ». Un import
              s'annule à tout moment.
            </span>
          </p>
          <Submit pendingLabel="Import...">
            {rows.imported > 0
              ? `Importer ${plural(rows.imported, "ligne")}`
              : "Terminer sans rien ajouter"}
          </Submit>
          <ProgressBar />
        </Form>
      </CardBody>
    </Card>
  );
}
