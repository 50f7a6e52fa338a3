import type { ComponentPropsWithoutRef, ReactElement, ReactNode } from "react";
import { classNames } from "../class-names";

export type CheckboxProps = Omit<ComponentPropsWithoutRef<"input">, "children"> & {
  label: ReactNode;
  hint?: ReactNode;
};

export function Checkbox({ label, hint, className, ...native }: CheckboxProps): ReactElement {
  return (
    <label
      className={classNames(
        "flex cursor-pointer items-start gap-2.5 py-0.5 text-sm has-disabled:cursor-default has-disabled:opacity-50",
        className,
      )}
    >
      <input {...native} type="checkbox" className="tick mt-px shrink-0" />
      <span className="min-w-0">
        {label}
        {hint && <span className="mt-0.5 block text-[0.8125rem] text-muted">{hint}</span>}
      </span>
    </label>
  );
}
