import type { ReactElement } from "react";
import { CONTACT } from "~/copy/audience";
import { actionFor } from "~/http/action.server";
import { sendContactMessage } from "~/services/contact/send-message.server";
import { EmailField, Field, TextareaField } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { pageMeta } from "~/ui/page-meta";
import { TextLink } from "~/ui/text-link";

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
    <div className="site-width site-glow grid items-start gap-x-16 gap-y-10 pt-14 pb-24 sm:pt-24 lg:grid-cols-2">
      <div>
        <p className="site-eyebrow">Contact</p>
        <h1 className="site-title mt-4 text-4xl/[1.08] sm:text-6xl/[1.05]">Écrivez-nous</h1>
        <p className="site-lead mt-6">
          Une question sur le service, une offre ou votre compte ? Nous vous répondons par email. La
          réponse est peut-être déjà dans la <TextLink to="/faq">FAQ</TextLink>.
        </p>
        <p className="mt-8 max-w-md border-accent/50 border-l pl-4 text-muted text-sm/6">
          Nous ne vous demanderons jamais votre mot de passe, une clé privée ou une phrase de
          récupération. N'en mettez pas dans votre message.
        </p>
      </div>
      <ContactForm />
    </div>
  );
}

function ContactForm(): ReactElement {
  return (
    <Form
      name="contact"
      action="/contact"
      feedback="toast"
      className="site-panel grid gap-5 p-5 sm:p-8"
    >
      <div className="grid gap-5 sm:grid-cols-2">
        <Field name="name" label="Nom" autoComplete="name" required />
        <EmailField />
      </div>
      <Field name="subject" label="Sujet" aside="Facultatif" />
      <TextareaField name="message" label="Message" rows={6} required />
      <input name="company" tabIndex={-1} autoComplete="off" hidden />
      <Submit size="lg">Envoyer le message</Submit>
      <p className="text-faint text-xs/5">
        Vos coordonnées servent à vous répondre, selon notre{" "}
        <TextLink to="/legal#privacy">politique de confidentialité</TextLink>.
      </p>
    </Form>
  );
}
