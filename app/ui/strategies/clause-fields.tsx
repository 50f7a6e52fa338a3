import type { ReactElement } from "react";
import { DIRECTION_LABELS, PATTERN_TEXTS } from "~/copy/patterns/names";
import { COMPARISON_LABELS, LINE_LABELS } from "~/copy/recipes";
import { PATTERN_DIRECTIONS, PATTERN_NAMES } from "~/domain/patterns/catalogue";
import { type Clause, MAX_CLAUSES } from "~/domain/strategies/recipe";
import { periodOf } from "~/domain/strategies/terms";
import { SelectField } from "../forms/choice-fields";
import { optionsOf } from "../forms/options";
import { NumberField } from "./number-field";

type Comparison = Extract<Clause, { is: unknown }>;

const LEFT = optionsOf({ "": "Aucune condition", ...LINE_LABELS });
const RIGHT = optionsOf({ number: "Un nombre", ...LINE_LABELS });
const PATTERNS = [
  { value: "", label: "Aucune figure" },
  ...PATTERN_NAMES.flatMap((pattern) =>
    PATTERN_DIRECTIONS[pattern].map((direction) => ({
      value: `${pattern}:${direction}`,
      label: `${PATTERN_TEXTS[pattern].name} (${DIRECTION_LABELS[direction].toLowerCase()})`,
    })),
  ),
];

/** Hides a row while it and the one before it are unused, so that one blank row is offered. */
const ROW_CLASS =
  "grid grid-cols-[1fr_6.5rem] gap-3 rounded-lg border border-line p-3 lg:grid-cols-[1fr_5.5rem_1fr_1fr_8rem] [:has([value='']:checked)+&:has([value='']:checked)]:hidden";

function ComparisonRow(props: {
  list: string;
  rank: number;
  clause: Comparison | undefined;
}): ReactElement {
  const { list, rank, clause } = props;
  const row = `${list}-${rank}`;
  const right = clause?.right;
  const isLine = typeof right === "object";
  return (
    <div className={ROW_CLASS}>
      <SelectField
        name={`${row}-left`}
        label={`Condition ${rank}`}
        options={LEFT}
        defaultValue={clause?.left.line}
      />
      <NumberField
        name={`${row}-left-value`}
        label="Période"
        placeholder="Usuelle"
        value={clause && periodOf(clause.left)}
      />
      <SelectField
        name={`${row}-is`}
        label="Comparaison"
        options={optionsOf(COMPARISON_LABELS)}
        defaultValue={clause?.is}
        className="max-lg:col-span-2"
      />
      <SelectField
        name={`${row}-right`}
        label="Comparée à"
        options={RIGHT}
        defaultValue={isLine ? right.line : "number"}
      />
      <NumberField
        name={`${row}-right-value`}
        label="Nombre, période"
        value={isLine ? periodOf(right) : right}
      />
    </div>
  );
}

export interface ClauseFieldsProps {
  list: "entry" | "exit";
  legend: string;
  clauses: Clause[];
}

export function ClauseFields({ list, legend, clauses }: ClauseFieldsProps): ReactElement {
  const comparisons = clauses.filter((clause) => "is" in clause);
  const pattern = clauses.find((clause) => "pattern" in clause);
  const ranks = Array.from({ length: MAX_CLAUSES.comparisons }, (_, i) => i + 1);
  return (
    <fieldset className="flex min-w-0 flex-col gap-3">
      <legend className="mb-3 font-semibold text-sm">{legend}</legend>
      {ranks.map((rank) => (
        <ComparisonRow key={rank} list={list} rank={rank} clause={comparisons[rank - 1]} />
      ))}
      <SelectField
        name={`${list}-pattern`}
        label="Figure confirmée sur la bougie"
        options={PATTERNS}
        defaultValue={pattern && `${pattern.pattern}:${pattern.direction}`}
      />
    </fieldset>
  );
}
