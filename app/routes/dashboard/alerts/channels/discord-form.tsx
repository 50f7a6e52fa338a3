import type { ReactElement } from "react";
import { Field } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";

export function DiscordForm(): ReactElement {
  return (
    <Form name="connect-discord">
      <Field
        name="webhook_url"
        label="Adresse du webhook"
        inputMode="url"
        autoComplete="off"
        spellCheck={false}
        placeholder="https://discord.com/api/webhooks/…"
        hint="Dans Discord : paramètres du salon, Intégrations, Webhooks, « Copier l'URL du webhook ». Elle est gardée chiffrée et ne sera plus affichée."
        required
      />
      <Submit variant="secondary" size="sm">
        Connecter Discord
      </Submit>
    </Form>
  );
}
