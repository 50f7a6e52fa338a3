import type { ReactElement } from "react";
import { formatDateTime, formatNumber, plural } from "~/copy/format";
import type { CampaignStatus } from "~/domain/newsletter/campaign";
import type { Progress } from "~/domain/newsletter/progress";
import { useTimeZone } from "~/routes/root-data";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { ActionButton } from "~/ui/forms/action-button";
import { Confirm } from "~/ui/forms/confirm";
import { Notice } from "~/ui/notice";
import { Refresher } from "~/ui/refresher";

export function LaunchCard({ audience }: { audience: number }): ReactElement {
  return (
    <Card>
      <CardHeader
        title="Envoi"
        description="C'est le texte enregistré qui part, tel que dans l'aperçu."
      />
      <CardBody className="space-y-3">
        <ActionButton name="test">M'envoyer un test</ActionButton>
        <Confirm label={`Envoyer à ${plural(audience, "abonné")}`} name="start">
          Un email parti ne se rattrape pas. Vérifiez que votre quota chez Resend couvre cet envoi :
          épuisé, il bloquerait aussi les emails de confirmation.
        </Confirm>
        <Confirm label="Supprimer le brouillon" name="delete">
          Son texte sera perdu.
        </Confirm>
      </CardBody>
    </Card>
  );
}

type ProgressProps = Progress & { status: CampaignStatus; recipientCount: number; dueAtMs: number };

export function ProgressCard(campaign: ProgressProps): ReactElement {
  const { status, recipientCount, sentCount, refusedCount, unsureCount, lastError } = campaign;
  const settled = sentCount + refusedCount + unsureCount;
  const nextTry = formatDateTime(campaign.dueAtMs, useTimeZone());
  return (
    <Card>
      <CardHeader title="Progression" />
      <CardBody className="space-y-3 text-muted text-sm">
        <label className="block space-y-2 text-ink">
          <span className="block">
            {plural(sentCount, "envoi")} sur {formatNumber(recipientCount)}
          </span>
          <progress
            value={status === "done" ? recipientCount : settled}
            max={recipientCount}
            className="block h-2 w-full overflow-hidden rounded-full bg-line [&::-moz-progress-bar]:bg-accent [&::-webkit-progress-bar]:bg-line [&::-webkit-progress-value]:bg-accent"
          />
        </label>
        {refusedCount > 0 && <p>Adresses refusées par Resend : {formatNumber(refusedCount)}.</p>}
        {unsureCount > 0 && (
          <p>
            Envois incertains, non répétés pour éviter un doublon : {formatNumber(unsureCount)}.
          </p>
        )}
        {status === "done" && settled < recipientCount && (
          <p>Désinscrits ou arrêtés pendant l'envoi : {formatNumber(recipientCount - settled)}.</p>
        )}
        {lastError && (
          <Notice tone="warning" title={`Le dernier lot a échoué : ${lastError}`}>
            {status === "sending"
              ? `Prochain essai : ${nextTry}.`
              : "Il sera réessayé à la reprise."}
          </Notice>
        )}
        {status === "paused" && <ActionButton name="resume">Reprendre</ActionButton>}
        {status === "sending" && (
          <>
            <ActionButton name="pause">Mettre en pause</ActionButton>
            <Refresher />
          </>
        )}
      </CardBody>
    </Card>
  );
}
