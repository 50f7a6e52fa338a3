import type { ReactElement } from "react";
import { TWO_FACTORS } from "~/copy/account-control";
import { Field } from "./fields";

export function CurrentPasswordField({
  label = "Mot de passe actuel",
}: {
  label?: string;
}): ReactElement {
  return (
    <Field
      name="current_password"
      label={label}
      type="password"
      autoComplete="current-password"
      required
    />
  );
}

export function CodeField({ hint = TWO_FACTORS.codeHint }: { hint?: string }): ReactElement {
  return (
    <Field
      name="code"
      label={TWO_FACTORS.codeLabel}
      hint={hint}
      autoComplete="one-time-code"
      autoCapitalize="none"
      spellCheck={false}
      required
    />
  );
}

/** What `proveIdentity` asks for. */
export function ProofFields({ asksCode }: { asksCode: boolean }): ReactElement {
  return (
    <>
      <CurrentPasswordField label="Votre mot de passe" />
      {asksCode && <CodeField />}
    </>
  );
}
