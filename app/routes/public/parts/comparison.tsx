import { Check, Minus } from "lucide-react";
import type { ReactElement } from "react";
import type { Comparison } from "~/content/site/comparison";

const CELL_CLASS = "px-1 py-3 text-center tabular-nums sm:w-1/5";

export function ComparisonTable({ plans, rows, note }: Comparison): ReactElement {
  return (
    <section id="comparison" className="site-width mb-24 space-y-6">
      <h2 className="site-title text-2xl sm:text-3xl">Les offres, ligne à ligne</h2>
      <table className="w-full text-xs sm:text-sm">
        <thead>
          <tr>
            <td />
            {plans.map((name) => (
              <th key={name} scope="col" className={CELL_CLASS}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, values }) => (
            <tr key={label} className="border-t">
              <th scope="row" className="py-3 pr-2 text-left font-normal text-muted">
                {label}
              </th>
              {plans.map((name, rank) => (
                <td key={name} className={CELL_CLASS}>
                  <Value value={values[rank]} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="max-w-3xl text-muted text-sm/6">{note}</p>
    </section>
  );
}

function Value({ value }: { value: string | boolean | undefined }): ReactElement | string {
  if (typeof value === "string") return value;
  return (
    <>
      {value ? (
        <Check className="mx-auto size-4 text-accent" />
      ) : (
        <Minus className="mx-auto size-4 text-faint" />
      )}
      <span className="sr-only">{value ? "Inclus" : "Non inclus"}</span>
    </>
  );
}
