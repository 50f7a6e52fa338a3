import type { ReactElement } from "react";
import { FieldFrame, type FieldFrameProps } from "../controls/field-frame";
import { Input, type InputProps } from "../controls/input";
import { PasswordInput } from "../controls/password-input";
import { Textarea, type TextareaProps } from "../controls/textarea";
import { useField } from "./form-context";

export type Framing = Pick<FieldFrameProps, "label" | "aside" | "hint" | "className"> & {
  name: string;
};

// Each field shows its own error, and after a refusal what was typed in it.

export function Field(props: Framing & InputProps): ReactElement {
  const { name, label, aside, hint, className, defaultValue, ...native } = props;
  const { control, error, typed } = useField(name, Boolean(hint));
  const Control = native.type === "password" ? PasswordInput : Input;
  return (
    <FieldFrame htmlFor={control.id} {...{ label, aside, hint, error, className }}>
      <Control {...control} defaultValue={typed ?? defaultValue ?? ""} {...native} />
    </FieldFrame>
  );
}

export function EmailField(props: Partial<Framing> & InputProps): ReactElement {
  return <Field name="email" label="Email" type="email" autoComplete="email" required {...props} />;
}

export function TextareaField(props: Framing & TextareaProps): ReactElement {
  const { name, label, aside, hint, className, defaultValue, ...native } = props;
  const { control, error, typed } = useField(name, Boolean(hint));
  return (
    <FieldFrame htmlFor={control.id} {...{ label, aside, hint, error, className }}>
      <Textarea {...control} defaultValue={typed ?? defaultValue ?? ""} {...native} />
    </FieldFrame>
  );
}
