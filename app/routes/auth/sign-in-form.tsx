import type { ReactElement } from "react";
import { EmailField, Field } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { TextLink } from "~/ui/text-link";

export function SignInForm(): ReactElement {
  return (
    <Form name="sign-in">
      <EmailField autoComplete="username" />
      <Field
        name="password"
        label="Mot de passe"
        type="password"
        autoComplete="current-password"
        required
      />
      <Submit pendingLabel="Connexion..." className="w-full">
        Se connecter
      </Submit>
      <p className="flex flex-wrap justify-between gap-x-4 gap-y-2 text-[0.8125rem]">
        <TextLink to="/forgot-password">Mot de passe oublié ?</TextLink>
        <TextLink to="/auth/resend">Renvoyer la confirmation</TextLink>
      </p>
    </Form>
  );
}
