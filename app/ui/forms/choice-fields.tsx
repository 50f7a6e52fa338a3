import type { ReactElement } from "react";
import { Checkbox, type CheckboxProps } from "../controls/checkbox";
import { FieldFrame } from "../controls/field-frame";
import { Select } from "../controls/select";
import type { Framing } from "./fields";
import { useField } from "./form-context";

export interface SelectFieldProps extends Framing {
  options: readonly { value: string; label: string }[];
  defaultValue?: string;
}

export function SelectField(props: SelectFieldProps): ReactElement {
  const { name, options, defaultValue, ...framing } = props;
  const { control, error, typed } = useField(name, Boolean(framing.hint));
  return (
    <FieldFrame htmlFor={control.id} error={error} {...framing}>
      <Select {...control} defaultValue={typed ?? defaultValue}>
        {options.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </Select>
    </FieldFrame>
  );
}

export function CheckboxField(props: CheckboxProps & { name: string }): ReactElement {
  const { name, defaultChecked, ...native } = props;
  const { control, typed } = useField(name, false);
  const isChecked = typed === undefined ? defaultChecked : typed !== "";
  return <Checkbox {...control} defaultChecked={isChecked} {...native} />;
}
