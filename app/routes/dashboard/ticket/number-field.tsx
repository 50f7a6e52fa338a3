import type { ReactElement } from "react";
import { toFieldText } from "~/copy/ticket/figures";
import { Field, type Framing } from "~/ui/forms/fields";

type NumberFieldProps = Framing & { value?: number; placeholder?: string };

export function NumberField({ value, ...field }: NumberFieldProps): ReactElement {
  return (
    <Field inputMode="decimal" autoComplete="off" defaultValue={toFieldText(value)} {...field} />
  );
}

export function FeeField({ value }: { value: number }): ReactElement {
  return <NumberField name="fee_percent" label="Frais par ordre" aside="%" value={value} />;
}
