import type { ComponentPropsWithoutRef, ReactElement } from "react";
import { classNames } from "../class-names";
import { FIELD_CLASS } from "./field-class";

export type TextareaProps = ComponentPropsWithoutRef<"textarea">;

export function Textarea({ className, ...native }: TextareaProps): ReactElement {
  return (
    <textarea rows={5} className={classNames(FIELD_CLASS, "px-3 py-2", className)} {...native} />
  );
}
