import type { ComponentPropsWithoutRef, ReactElement } from "react";
import { classNames } from "../class-names";
import { FIELD_CLASS } from "./field-class";

export type InputProps = ComponentPropsWithoutRef<"input">;

export function Input({ className, ...native }: InputProps): ReactElement {
  return <input className={classNames(FIELD_CLASS, "h-10 px-3", className)} {...native} />;
}
