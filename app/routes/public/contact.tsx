import type { ReactElement } from "react";
import { CONTACT } from "~/copy/audience";
import { actionFor } from "~/http/action.server";
import { sendContactMessage } from "~/services/contact/send-message.server";
import { EmailField, Field, TextareaField } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";

export const meta = pageMeta({
  title: "Contact",
  description: "Une question sur Vigie, une offre ou votre compte ? Écrivez-nous.",
});

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor(
  "anyone",
  {
    async contact({ submit, fields }) {
      // Only robots fill the hidden field. They get no message, so they learn nothing.
      if (fields.company) return {};
      await submit(sendContactMessage);
      return { notice: { tone: "success", ...CONTACT.sent } };
    },
  },
  { failure: CONTACT.failed },
);

export default function ContactPage(): ReactElement {
  return (
    <>
      <PageHeader title="Contact" />
      <Form name="contact" feedback="toast">
        <Field name="name" label="Nom" autoComplete="name" required />
        <EmailField />
        <Field name="subject" label="Sujet" aside="Facultatif" />
        <TextareaField name="message" label="Message" rows={6} required />
        <input name="company" tabIndex={-1} autoComplete="off" hidden />
        <Submit>Envoyer le message</Submit>
      </Form>
    </>
  );
}
