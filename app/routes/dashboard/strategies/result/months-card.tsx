import type { ReactElement } from "react";
import { MONTHS } from "~/copy/format";
import type { MonthReturn } from "~/domain/backtests/days";
import { Card, CardHeader } from "~/ui/card";
import { Change } from "~/ui/change";
import { HeaderCell, Table, TableHead } from "~/ui/table";
import { HeatCell } from "./heat-cell";

const STRONG_MONTH = 0.2;

export function MonthsCard({ months }: { months: MonthReturn[] }): ReactElement {
  const years = [...new Set(months.map(({ year }) => year))];
  return (
    <Card>
      <CardHeader
        title="Rendements mensuels"
        description="Par mois UTC, positions ouvertes comprises."
      />
      <Table label="Rendements mensuels">
        <TableHead>
          <HeaderCell>Année</HeaderCell>
          {MONTHS.map((name) => (
            <HeaderCell key={name} className="text-center!">
              {name}
            </HeaderCell>
          ))}
          <HeaderCell numeric>Total</HeaderCell>
        </TableHead>
        <tbody>
          {years.map((year) => (
            <YearRow
              key={year}
              year={year}
              months={months.filter((month) => month.year === year)}
            />
          ))}
        </tbody>
      </Table>
    </Card>
  );
}

function YearRow({ year, months }: { year: number; months: MonthReturn[] }): ReactElement {
  const multiple = months.reduce(
    (product, { change }) => product * (1 + (change ?? Number.NaN)),
    1,
  );
  return (
    <tr>
      <HeaderCell scope="row">{year}</HeaderCell>
      {MONTHS.map((name, rank) => (
        <HeatCell
          key={name}
          change={months.find(({ month }) => month === rank)?.change}
          scale={STRONG_MONTH}
        />
      ))}
      <td className="pr-4 pl-3 text-right font-medium sm:pr-5">
        <Change fraction={multiple - 1} decimals={1} />
      </td>
    </tr>
  );
}
