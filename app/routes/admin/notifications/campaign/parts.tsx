import type { ReactElement } from "react";
import { CAMPAIGN_STATUS_NAMES } from "~/copy/campaigns";
import type { CampaignStatus, CampaignText } from "~/domain/newsletter/campaign";
import { Badge } from "~/ui/badge";
import { Field, TextareaField } from "~/ui/forms/fields";
import { Submit } from "~/ui/forms/submit";

export const CAMPAIGNS_PATH = "/admin/notifications/campaigns";

const TONES = { draft: "neutral", sending: "info", paused: "warning", done: "success" } as const;

export function CampaignBadge({ status }: { status: CampaignStatus }): ReactElement {
  return <Badge tone={TONES[status]}>{CAMPAIGN_STATUS_NAMES[status]}</Badge>;
}

export function CampaignFields({ text }: { text?: CampaignText }): ReactElement {
  return (
    <>
      <Field
        name="subject"
        label="Objet"
        autoComplete="off"
        defaultValue={text?.subject}
        required
      />
      <TextareaField
        name="body"
        label="Texte"
        hint="Du texte simple, après un « Bonjour, ». Une ligne vide sépare deux paragraphes."
        rows={8}
        defaultValue={text?.body}
        required
      />
      <Field
        name="link_label"
        label="Texte du bouton"
        aside="Facultatif"
        autoComplete="off"
        defaultValue={text?.linkLabel ?? ""}
      />
      <Field
        name="link_url"
        label="Adresse du bouton"
        aside="Facultatif"
        type="url"
        placeholder="https://…"
        defaultValue={text?.linkUrl ?? ""}
      />
      <Submit>Enregistrer et voir l'aperçu</Submit>
    </>
  );
}
