import type { ReactElement } from "react";
import { Badge } from "~/ui/badge";
import { Card } from "~/ui/card";
import { ActionButton } from "~/ui/forms/action-button";
import { Switch } from "../switch";

type Props = { areStopped: boolean; allowsWebhooks: boolean };

export function Switches({ areStopped, allowsWebhooks }: Props): ReactElement {
  return (
    <Card className="divide-y">
      <Switch
        title="Arrêt général"
        state={
          <Badge tone={areStopped ? "error" : "success"}>
            {areStopped ? "Tous les bots sont arrêtés" : "Les bots tournent"}
          </Badge>
        }
        text="Pendant un arrêt, aucun bot ne traite de bougie. À la reprise, les sorties manquées sont rejouées à leur prix, et aucune entrée n'est prise sur le passé."
      >
        <ActionButton
          name="stop-bots"
          fields={areStopped ? {} : { is_on: "on" }}
          variant={areStopped ? "primary" : "danger"}
        >
          {areStopped ? "Relancer les bots" : "Arrêter tous les bots"}
        </ActionButton>
      </Switch>
      <Switch
        title="Webhooks d'ordres"
        state={
          <Badge tone={allowsWebhooks ? "success" : "neutral"}>
            {allowsWebhooks ? "Activés" : "Coupés"}
          </Badge>
        }
        text="Les membres reçoivent les ordres de leurs bots sur leur propre serveur. Transmettre des ordres peut demander un agrément MiCA : vérifiez-le avant de les activer."
      >
        <ActionButton name="allow-webhooks" fields={allowsWebhooks ? {} : { is_on: "on" }}>
          {allowsWebhooks ? "Couper les webhooks" : "Activer les webhooks"}
        </ActionButton>
      </Switch>
    </Card>
  );
}
