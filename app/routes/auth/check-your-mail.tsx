import type { ReactElement } from "react";
import { ACCOUNTS } from "~/copy/accounts";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { Notice } from "~/ui/notice";
import { AuthFrame } from "~/ui/shell/auth-frame";
import { TextLink } from "~/ui/text-link";
import { MailboxHint } from "../mailbox/hint";

export function CheckYourMail({ email }: { email: string }): ReactElement {
  return (
    <AuthFrame
      title="Vérifiez votre email"
      footer={
        <>
          Une faute dans l'adresse ?{" "}
          <TextLink to="/auth?tab=inscription">Recommencer l'inscription</TextLink>
        </>
      }
    >
      <Notice tone="success" title={ACCOUNTS.signedUp} />
      <p className="text-muted text-sm/6">
        Le lien est parti à <b className="font-medium text-ink">{email}</b>. Ouvrez-le dans ce
        navigateur pour entrer sans autre question.
      </p>
      <MailboxHint />
      <Form name="resend-confirmation" action="/auth/resend" hidden={{ email }}>
        <Submit variant="secondary" className="w-full">
          Renvoyer l'email
        </Submit>
      </Form>
    </AuthFrame>
  );
}
