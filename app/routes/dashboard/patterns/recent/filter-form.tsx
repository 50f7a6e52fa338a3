import { Form } from "@remix-run/react";
import type { ReactElement } from "react";
import { TIMEFRAME_NAMES } from "~/copy/markets";
import { DIRECTION_LABELS, KIND_LABELS } from "~/copy/patterns/names";
import type { PatternFilters } from "~/services/patterns/list-recent.server";
import { Button } from "~/ui/button";
import { FieldFrame } from "~/ui/controls/field-frame";
import { Select } from "~/ui/controls/select";

const FIELDS = [
  { name: "kind", label: "Type", options: KIND_LABELS },
  { name: "timeframe", label: "Unité de temps", options: { "": "Toutes", ...TIMEFRAME_NAMES } },
  { name: "direction", label: "Sens", options: { "": "Tous", ...DIRECTION_LABELS } },
  { name: "scope", label: "Marchés", options: { all: "Tous", watchlist: "Mes favoris" } },
] as const;

export function FilterForm({ filters }: { filters: PatternFilters }): ReactElement {
  return (
    <Form
      preventScrollReset
      aria-label="Filtres"
      className="grid grid-cols-2 items-end gap-3 p-4 sm:px-5 lg:grid-cols-[4fr_3fr_3fr_3fr_auto]"
    >
      {FIELDS.map(({ name, label, options }) => (
        <FieldFrame
          key={name}
          htmlFor={name}
          label={label}
          className={name === "kind" ? "max-lg:col-span-2" : undefined}
        >
          {/* The key resets the field when Back changes the address. */}
          <Select key={filters[name]} id={name} name={name} defaultValue={filters[name]}>
            {Object.entries(options).map(([value, text]) => (
              <option key={value} value={value}>
                {text}
              </option>
            ))}
          </Select>
        </FieldFrame>
      ))}
      <Button variant="secondary">Filtrer</Button>
    </Form>
  );
}
