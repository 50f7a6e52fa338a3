import { Form } from "@remix-run/react";
import type { ReactElement } from "react";
import { TIMEFRAME_NAMES } from "~/copy/markets";
import { SIDE_LABELS } from "~/copy/signals";
import { STRATEGY_TEXTS } from "~/copy/strategies";
import type { Shelf } from "~/domain/signals/signal";
import type { SignalFilters } from "~/services/signals/browse.server";
import { Button } from "~/ui/button";
import { Select } from "~/ui/controls/select";

type FiltersProps = { shelf: Shelf; filters: SignalFilters; symbols: string[] };

export function Filters({ shelf, filters, symbols }: FiltersProps): ReactElement {
  const { symbol, strategy, timeframe, side } = filters;
  const markets = [...new Set([...symbols, ...(symbol ? [symbol] : [])])];
  const strategies = Object.entries(STRATEGY_TEXTS).map(([id, { name }]): Option => [id, name]);
  return (
    <Form
      key={JSON.stringify(filters)}
      data-form="filter-signals"
      preventScrollReset
      className="grid grid-cols-2 gap-2 border-b px-4 py-3 sm:px-5 lg:grid-cols-[repeat(4,minmax(0,1fr))_auto]"
    >
      <input type="hidden" name="view" value={shelf} />
      <Filter name="symbol" label="Marché" value={symbol} options={markets.map((id) => [id, id])} />
      <Filter name="strategy" label="Stratégie" value={strategy} options={strategies} />
      <Filter
        name="timeframe"
        label="Bougies"
        value={timeframe}
        options={Object.entries(TIMEFRAME_NAMES)}
      />
      <Filter name="side" label="Sens" value={side} options={Object.entries(SIDE_LABELS)} />
      <Button variant="secondary" className="self-end max-lg:col-span-2">
        Filtrer
      </Button>
    </Form>
  );
}

type Option = [value: string, label: string];
type FilterProps = { name: string; label: string; value: string | undefined; options: Option[] };

function Filter({ name, label, value = "", options }: FilterProps): ReactElement {
  return (
    <div>
      <label htmlFor={name} className="mb-1 block text-faint text-xs">
        {label}
      </label>
      <Select id={name} name={name} defaultValue={value}>
        <option value="">Sans filtre</option>
        {options.map(([id, text]) => (
          <option key={id} value={id}>
            {text}
          </option>
        ))}
      </Select>
    </div>
  );
}
