import { ListChecks } from "lucide-react";
import type { ReactElement } from "react";
import { formatNumber } from "~/copy/format";
import type { Preview, RowFilter } from "~/services/imports/drafts/preview.server";
import { Card, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { PageLinks } from "~/ui/page-links";
import { Tabs } from "~/ui/tabs";
import { ItemRow } from "./item-row";

export const FILTER_NAMES: Record<RowFilter, string> = {
  all: "Toutes",
  imported: "À importer",
  duplicate: "Doublons",
  ignored: "Ignorées",
  rejected: "Rejetées",
  lookalike: "Doublons possibles",
};

export function RowsCard({
  preview,
  timeZone,
}: {
  preview: Preview;
  timeZone: string;
}): ReactElement {
  const { rows, lookalikes, filter, items } = preview;
  const counts = { ...rows, all: rows.read, lookalike: lookalikes };
  const tabs = (Object.keys(FILTER_NAMES) as RowFilter[])
    .filter((status) => counts[status] > 0 || status === filter)
    .map((status) => ({
      to: `?status=${status}`,
      label: `${FILTER_NAMES[status]} (${formatNumber(counts[status])})`,
      current: status === filter,
    }));
  return (
    <Card id="lignes" className="scroll-mt-20">
      <CardHeader
        title="Ligne par ligne"
        description={`Heures affichées en ${timeZone}.`}
        actions={<Tabs label="Filtrer les lignes" tabs={tabs} />}
      />
      {items.items.length === 0 && (
        <EmptyState icon={ListChecks} title="Aucune ligne ici">
          Choisissez un autre filtre.
        </EmptyState>
      )}
      <ul className="divide-y">
        {items.items.map((item) => (
          <ItemRow key={item.lines[0]} item={item} timeZone={timeZone} />
        ))}
      </ul>
      <PageLinks {...items} />
    </Card>
  );
}
