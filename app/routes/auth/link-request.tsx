import type { ReactElement } from "react";
import { EmailField } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { AuthFrame } from "~/ui/shell/auth-frame";
import { TextLink } from "~/ui/text-link";
import { MailboxHint } from "../mailbox/hint";

export interface LinkRequestProps {
  title: string;
  intro: string;
  form: string;
  action?: string;
}

/** A page that asks for an address and mails a link to it. */
export function LinkRequest({ title, intro, form, action }: LinkRequestProps): ReactElement {
  return (
    <AuthFrame
      title={title}
      intro={intro}
      footer={<TextLink to="/auth">Retour à la connexion</TextLink>}
    >
      <Form name={form} action={action}>
        <EmailField />
        <Submit className="w-full">Envoyer le lien</Submit>
      </Form>
      <MailboxHint />
    </AuthFrame>
  );
}
