import type { ComponentPropsWithoutRef, ReactElement, ReactNode } from "react";
import { classNames } from "../class-names";

export type ChoiceCardProps = Omit<ComponentPropsWithoutRef<"input">, "children" | "type"> & {
  type: "radio" | "checkbox";
  label: ReactNode;
  hint?: ReactNode;
};

/** A radio button or a checkbox whose whole card can be clicked. Group them in a `<fieldset>`. */
export function ChoiceCard({ label, hint, className, ...native }: ChoiceCardProps): ReactElement {
  return (
    <label
      className={classNames(
        "flex cursor-pointer items-start gap-3 rounded-xl border border-line-strong bg-surface p-4 text-sm",
        "transition-colors hover:border-line-field has-checked:border-accent has-checked:bg-accent/6",
        "has-disabled:cursor-default has-disabled:opacity-50",
        className,
      )}
    >
      <input {...native} className="tick mt-px shrink-0" />
      <span className="min-w-0">
        <span className="block font-medium">{label}</span>
        {hint && <span className="mt-1 block text-[0.8125rem] text-muted">{hint}</span>}
      </span>
    </label>
  );
}
