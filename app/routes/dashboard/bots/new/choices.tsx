import type { ReactElement, ReactNode } from "react";
import { describeLimits, MODE_NAMES } from "~/copy/bots/modes";
import { MODES, type Mode, type ModeLimits } from "~/domain/bots/modes";
import type { readBotChoices } from "~/services/bots/read-choices.server";
import { ChoiceCard } from "~/ui/controls/choice-card";
import { useField } from "~/ui/forms/form-context";
import { TallyLine } from "~/ui/strategies/tally-line";

type Strategies = Awaited<ReturnType<typeof readBotChoices>>["strategies"];
type Choice = { value: string; label: string; hint: ReactNode };

export function ModeChoice({ modes }: { modes: Record<Mode, ModeLimits> }): ReactElement {
  const choices = MODES.map((mode) => ({
    value: mode,
    label: MODE_NAMES[mode],
    hint: describeLimits(modes[mode]).map(([label, value]) => (
      <span key={label} className="block">
        {label}&nbsp;: <span className="text-ink">{value}</span>
      </span>
    )),
  }));
  return (
    <Choices name="mode" legend="Mode" choices={choices} usual="balanced" grid="lg:grid-cols-3" />
  );
}

export function StrategyChoice({ strategies }: { strategies: Strategies }): ReactElement {
  const choices = strategies.map((strategy) => ({
    value: strategy.strategyId,
    label: `${strategy.name} (v${strategy.version})`,
    hint: (
      <>
        {strategy.summary}
        <span className="mt-1.5 block text-faint text-xs/5">
          Bots des membres&nbsp;: <TallyLine {...strategy} />
        </span>
      </>
    ),
  }));
  return (
    <Choices
      name="strategy_id"
      legend="Stratégie"
      choices={choices}
      usual={choices[0]?.value}
      grid="sm:grid-cols-2"
    />
  );
}

type ChoicesProps = {
  name: string;
  legend: string;
  choices: Choice[];
  usual?: string;
  grid: string;
};

function Choices({ name, legend, choices, usual, grid }: ChoicesProps): ReactElement {
  const { typed, error } = useField(name, false);
  return (
    <fieldset className="min-w-0">
      <legend className="mb-3 font-semibold text-[0.9375rem] tracking-tight">{legend}</legend>
      {error && (
        <p role="alert" className="mb-3 text-danger text-sm">
          {error}
        </p>
      )}
      {choices.length === 0 && <p className="text-muted text-sm">Aucune n'est proposée.</p>}
      <div className={`grid gap-3 ${grid}`}>
        {choices.map((choice) => (
          <ChoiceCard
            key={choice.value}
            type="radio"
            name={name}
            defaultChecked={choice.value === (typed ?? usual)}
            {...choice}
          />
        ))}
      </div>
    </fieldset>
  );
}
