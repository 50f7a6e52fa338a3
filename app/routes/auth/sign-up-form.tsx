import type { ReactElement } from "react";
import { ACCOUNTS } from "~/copy/accounts";
import { EmailField, Field } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { NewPasswordField } from "~/ui/forms/new-password-field";
import { Submit } from "~/ui/forms/submit";
import { Notice } from "~/ui/notice";
import { TextLink } from "~/ui/text-link";

export interface SignUpFormProps {
  signUpsOpen: boolean;
  passwordMinLength: number;
  referralCode: string;
  /** The onboarding answers, in a sentence. */
  choices: string | undefined;
}

export function SignUpForm(props: SignUpFormProps): ReactElement {
  const { signUpsOpen, passwordMinLength, referralCode, choices } = props;
  if (!signUpsOpen) return <Notice title={ACCOUNTS.signUpsClosed} />;
  return (
    <Form name="sign-up">
      {choices && <Notice title="Vos choix suivront votre compte">{choices}</Notice>}
      <EmailField />
      <NewPasswordField minLength={passwordMinLength} />
      <Field name="display_name" label="Nom affiché" aside="Facultatif" autoComplete="nickname" />
      <Field
        key={referralCode}
        name="referral_code"
        label="Code de parrainage"
        aside="Facultatif"
        autoComplete="off"
        defaultValue={referralCode}
      />
      <Submit pendingLabel="Création..." className="w-full">
        Créer mon compte
      </Submit>
      <p className="text-[0.8125rem] text-muted leading-5">
        En créant un compte, vous acceptez les <TextLink to="/legal#terms">conditions</TextLink>. La{" "}
        <TextLink to="/legal#privacy">politique de confidentialité</TextLink> dit ce que nous
        faisons de vos données.
      </p>
    </Form>
  );
}
