import type { ReactElement } from "react";
import { Field, type Framing } from "../forms/fields";

export interface NumberFieldProps extends Framing {
  value: number | null | undefined;
  placeholder?: string;
}

export function NumberField({ value, ...field }: NumberFieldProps): ReactElement {
  // Rounded, or 0.0007 times 100 would be shown with its sixteen digits.
  const text = typeof value === "number" ? String(Number(value.toPrecision(12))) : "";
  return (
    <Field
      inputMode="decimal"
      autoComplete="off"
      defaultValue={text.replace(".", ",")}
      {...field}
    />
  );
}
