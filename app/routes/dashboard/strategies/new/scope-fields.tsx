import { type ReactElement, useContext } from "react";
import { TIMEFRAME_NAMES } from "~/copy/markets";
import { BACKTEST_LIMITS } from "~/domain/backtests/spec";
import { DAY_MS } from "~/domain/durations";
import { toIsoTime } from "~/domain/iso-time";
import type { BacktestChoices } from "~/services/backtests/read-choices.server";
import { Checkbox } from "~/ui/controls/checkbox";
import { FieldError } from "~/ui/controls/field-frame";
import { SelectField } from "~/ui/forms/choice-fields";
import { Field } from "~/ui/forms/fields";
import { FormContext } from "~/ui/forms/form-context";
import { optionsOf } from "~/ui/forms/options";
import { NumberField } from "~/ui/strategies/number-field";

export function ScopeFields({
  symbols,
  draft,
}: Pick<BacktestChoices, "symbols" | "draft">): ReactElement {
  const { timeframe = "1d", capital = 10_000, fromMs, toMs } = draft;
  return (
    <>
      <MarketBoxes symbols={symbols} chosen={draft.symbols ?? symbols.slice(0, 1)} />
      <SelectField
        name="timeframe"
        label="Bougies"
        options={optionsOf(TIMEFRAME_NAMES)}
        defaultValue={timeframe}
      />
      <NumberField
        name="capital"
        label="Capital de départ"
        hint="Dans la devise de cotation, à parts égales entre les marchés."
        value={capital}
      />
      <Field
        name="from"
        type="date"
        label="À partir du"
        hint="Vide : depuis la première bougie. Les jours sont en UTC."
        defaultValue={dayOf(fromMs)}
      />
      <Field
        name="to"
        type="date"
        label="Jusqu'au (exclu)"
        hint="Vide : jusqu'à la dernière bougie."
        defaultValue={dayOf(toMs && toMs + DAY_MS - 1)}
      />
      <Field
        name="name"
        label="Nom"
        aside="Facultatif"
        autoComplete="off"
        className="sm:col-span-2"
      />
    </>
  );
}

function MarketBoxes({ symbols, chosen }: { symbols: string[]; chosen: string[] }): ReactElement {
  const { result } = useContext(FormContext);
  const error = result?.errors?.markets;
  const ticked = result?.values ? [result.values.markets].flat() : chosen;
  return (
    <fieldset className="min-w-0 space-y-1.5 sm:col-span-2">
      <legend className="font-medium text-sm">
        Marchés{" "}
        <span className="font-normal text-faint">
          ({BACKTEST_LIMITS.markets} au plus, les plus échangés d'abord)
        </span>
      </legend>
      <div className="grid max-h-48 grid-cols-2 gap-x-4 gap-y-1.5 overflow-y-auto rounded-lg border p-3 sm:grid-cols-4">
        {[...new Set([...chosen, ...symbols])].map((symbol) => (
          <Checkbox
            key={symbol}
            name="markets"
            value={symbol}
            label={symbol}
            defaultChecked={ticked.includes(symbol)}
            aria-invalid={error ? true : undefined}
          />
        ))}
      </div>
      {error && <FieldError>{error}</FieldError>}
    </fieldset>
  );
}

function dayOf(timeMs: number | undefined): string {
  return timeMs === undefined ? "" : toIsoTime(timeMs).slice(0, "2024-01-31".length);
}
