import type { ReactElement } from "react";
import { formatKnob, nameKnob } from "~/copy/backtests/describe";
import { plural } from "~/copy/format";
import type { Cell, Trust } from "~/domain/backtests/trust";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Change } from "~/ui/change";
import { HeaderCell, Table, TableHead } from "~/ui/table";
import { HeatCell } from "./heat-cell";

/** Nothing for a recipe without a number to move. */
export function NeighboursCard({ trust }: { trust: Trust }): ReactElement | null {
  const { axes, cells } = trust;
  const [across, down] = axes;
  if (!across) return null;
  const scale = Math.max(...cells.map(({ total }) => Math.abs(total)));
  const winning = cells.filter(({ total }) => total > 0).length;
  const cellAt = (column: number, row: number | undefined): Cell | undefined =>
    cells.find(({ values }) => values[0] === column && values[1] === row);
  return (
    <Card>
      <CardHeader
        title="Réglages voisins"
        description={`Le rendement obtenu en déplaçant les premiers paramètres, le vôtre étant encadré. ${plural(winning, "réglage gagnant", "réglages gagnants")} sur ${cells.length}.`}
      />
      <Table label="Réglages voisins">
        <TableHead>
          <HeaderCell className="w-0 max-sm:whitespace-normal">
            {down ? nameKnob(down.name) : <span className="sr-only">Mesure</span>}
          </HeaderCell>
          {across.values.map((value) => (
            <HeaderCell key={value} className="text-center! max-sm:whitespace-normal max-sm:px-1">
              {nameKnob(across.name)} {formatKnob(across.name, value)}
            </HeaderCell>
          ))}
        </TableHead>
        <tbody>
          {(down?.values ?? [undefined]).map((row) => (
            <tr key={row ?? "only"}>
              <HeaderCell scope="row">
                {down && row !== undefined ? formatKnob(down.name, row) : "Rendement"}
              </HeaderCell>
              {across.values.map((column) => (
                <HeatCell
                  key={column}
                  change={cellAt(column, row)?.total ?? null}
                  scale={scale}
                  isOwn={column === across.own && row === down?.own}
                />
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
      <BestAtFirst trust={trust} />
    </Card>
  );
}

/** What tuning on the first part would really have earned afterwards. */
function BestAtFirst({ trust: { axes, cells } }: { trust: Trust }): ReactElement {
  const best = cells.reduce((a, b) => (b.early > a.early ? b : a));
  const setting = axes.map(({ name }, i) => formatKnob(name, best.values[i] as number)).join(" / ");
  return (
    <CardBody className="text-muted text-sm/6">
      Le meilleur de ces réglages sur le début de la période ({setting}) y fait{" "}
      <Change fraction={best.early} decimals={1} />, puis{" "}
      <Change fraction={best.heldOut} decimals={1} /> sur la période mise de côté.
    </CardBody>
  );
}
