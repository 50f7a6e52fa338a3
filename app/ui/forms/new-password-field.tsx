import { type ReactElement, useState } from "react";
import { type PasswordStrength, passwordStrength } from "~/domain/accounts/password-strength";
import { Badge, type BadgeTone } from "../badge";
import { Field } from "./fields";

const STRENGTHS: Record<PasswordStrength, { label: string; tone: BadgeTone }> = {
  weak: { label: "Faible", tone: "error" },
  fair: { label: "Correct", tone: "warning" },
  strong: { label: "Solide", tone: "success" },
};

export interface NewPasswordFieldProps {
  label?: string;
  minLength: number;
}

export function NewPasswordField(props: NewPasswordFieldProps): ReactElement {
  const { label = "Mot de passe", minLength } = props;
  const [typed, setTyped] = useState("");
  const strength = typed ? STRENGTHS[passwordStrength(typed)] : undefined;
  return (
    <Field
      name="password"
      label={label}
      type="password"
      autoComplete="new-password"
      required
      onChange={(event) => setTyped(event.currentTarget.value)}
      aside={
        <span aria-live="polite">
          {strength && <Badge tone={strength.tone}>{strength.label}</Badge>}
        </span>
      }
      hint={`${minLength} caractères au moins. Une phrase de plusieurs mots résiste bien mieux.`}
    />
  );
}
