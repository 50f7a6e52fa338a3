import type { ReactElement } from "react";
import { AGENT } from "~/copy/agent/messages";
import { formatDate } from "~/copy/format";
import type { AgentPreferences } from "~/services/agent-model/preferences.server";
import { Badge } from "~/ui/badge";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { ActionButton } from "~/ui/forms/action-button";
import { useTimeZone } from "../../../root-data";

export function ConsentCard({ host, readsHoldings, consent }: AgentPreferences): ReactElement {
  const timeZone = useTimeZone();
  const isShared = readsHoldings && consent?.host === host;
  return (
    <Card>
      <CardHeader
        title="Votre portefeuille et le modèle de langage"
        actions={
          <Badge tone={isShared ? "success" : "neutral"}>
            {isShared ? "Transmis" : "Non transmis"}
          </Badge>
        }
      />
      <CardBody className="space-y-3 text-muted text-sm/6">
        <p>
          {host
            ? `Les réponses sont rédigées par un modèle de langage hébergé chez ${host}. Il reçoit vos questions et les derniers échanges de la conversation, sans votre nom ni votre adresse.`
            : "Aucun modèle de langage n'est configuré : vos questions et votre portefeuille ne quittent pas ce site."}
        </p>
        {!readsHoldings && <p>{AGENT.holdingsOff}</p>}
        {host && readsHoldings && (
          <p>
            Avec votre accord, il peut aussi lire vos avoirs, vos gains, votre risque et votre
            impôt. Sans lui, l'analyse calculée répond à ces questions. Le retrait vaut dès la
            question suivante, et ne rappelle pas ce qui a déjà été transmis.
          </p>
        )}
        {consent && (
          <p>
            Accord donné le {formatDate(consent.agreedAtMs, timeZone)}, pour {consent.host}{" "}
            seulement.
          </p>
        )}
        <div className="flex flex-wrap gap-2 empty:hidden">
          {host && readsHoldings && !isShared && (
            <ActionButton name="share-holdings" variant="primary" fields={{ host }}>
              Donner mon accord
            </ActionButton>
          )}
          {consent && <ActionButton name="keep-holdings">Retirer mon accord</ActionButton>}
        </div>
      </CardBody>
    </Card>
  );
}
