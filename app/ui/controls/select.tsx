import { ChevronDown } from "lucide-react";
import type { ComponentPropsWithoutRef, ReactElement } from "react";
import { classNames } from "../class-names";
import { FIELD_CLASS } from "./field-class";

export type SelectProps = ComponentPropsWithoutRef<"select">;

export function Select({ className, ...native }: SelectProps): ReactElement {
  return (
    <span className={classNames("relative block", className)}>
      <select className={`${FIELD_CLASS} h-10 appearance-none truncate pr-9 pl-3`} {...native} />
      <ChevronDown className="pointer-events-none absolute top-3 right-3 size-4 text-faint" />
    </span>
  );
}
