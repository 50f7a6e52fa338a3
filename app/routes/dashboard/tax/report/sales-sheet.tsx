import type { ReactElement } from "react";
import { formatDate, formatNumber } from "~/copy/format";
import { LINE_NAMES } from "~/copy/tax/form";
import { PARIS } from "~/domain/paris";
import { FORM_LINES } from "~/domain/tax/form-2086";
import type { Euros, TaxLine } from "~/domain/tax/report";
import { classNames } from "~/ui/class-names";

// Set on the table, not on each cell: a sheet has up to fifteen thousand of them.
const SHEET_CLASS = classNames(
  "w-full whitespace-nowrap text-right text-xs tabular-nums print:text-[6pt]",
  "[&_td]:border-t [&_td]:px-1.5 [&_td]:py-1.5 print:[&_td]:px-0.5 print:[&_td]:py-0.5",
  "[&_th]:whitespace-normal [&_th]:px-1.5 [&_th]:pb-1.5 [&_th]:align-top [&_th]:font-medium",
  "print:[&_th]:px-0.5 [&_td:last-child]:font-semibold",
);

export function SalesSheet({ items, offset }: { items: TaxLine[]; offset: number }): ReactElement {
  const numbered = items.map((sale, index) => ({ ...sale, number: offset + index + 1 }));
  return (
    <section
      aria-label="Formulaire 2086"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      className="overflow-x-auto print:overflow-visible"
    >
      <table className={SHEET_CLASS}>
        <caption className="pb-3 text-left font-medium text-sm">Formulaire 2086</caption>
        <thead>
          <tr>
            <th scope="col">N°</th>
            <th scope="col">Actif</th>
            <LineHeader line={211} name="Date" />
            {FORM_LINES.map((line) => (
              <LineHeader key={line} line={line} name={LINE_NAMES[line].short} />
            ))}
          </tr>
        </thead>
        <tbody>
          {numbered.map(({ number, sold, timeMs, column }) => (
            <tr key={number}>
              <td>{number}</td>
              <td>{sold.asset}</td>
              <td>{formatDate(timeMs, PARIS)}</td>
              {FORM_LINES.map((line) => (
                <td key={line}>{formatFigure(column[line])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function LineHeader({ line, name }: { line: number; name: string }): ReactElement {
  return (
    <th scope="col">
      {line} <span className="block font-normal text-muted">{name}</span>
    </th>
  );
}

function formatFigure(euros: Euros): string {
  return euros === null ? "inconnu" : formatNumber(Number(euros), { decimals: 2 });
}
