import type { ReactElement } from "react";
import { BOTS_PATH } from "~/copy/bots/messages";
import { describeLimits, MODE_NAMES } from "~/copy/bots/modes";
import { buttonClass } from "~/ui/button";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { ActionButton } from "~/ui/forms/action-button";
import { CheckboxField, SelectField } from "~/ui/forms/choice-fields";
import { Form } from "~/ui/forms/form";
import { optionsOf } from "~/ui/forms/options";
import { Submit } from "~/ui/forms/submit";
import { TextLink } from "~/ui/text-link";
import { FigureList } from "../figure-list";
import type { BotView } from "./view";

export function SettingsCard({ bot, limits, allowsWebhooks }: BotView): ReactElement {
  return (
    <Card>
      <CardHeader title="Protections et réglages" />
      <CardBody className="space-y-5">
        <FigureList rows={describeLimits(limits)} />
        {bot.status !== "finished" && <SettingsForm bot={bot} allowsWebhooks={allowsWebhooks} />}
        <details className="border-t pt-4">
          <summary
            className={buttonClass({ variant: "danger", size: "sm", className: "cursor-pointer" })}
          >
            Supprimer ce bot
          </summary>
          <p className="my-3 text-muted text-sm">
            Son journal et ses ordres seront effacés. Aucun ordre de sortie ne sera envoyé pour une
            position encore ouverte.
          </p>
          <ActionButton name="delete-bot" variant="danger">
            Confirmer la suppression
          </ActionButton>
        </details>
      </CardBody>
    </Card>
  );
}

function SettingsForm({
  bot,
  allowsWebhooks,
}: Pick<BotView, "bot" | "allowsWebhooks">): ReactElement {
  const canSend = allowsWebhooks && bot.hasWebhook;
  // Saving the mode must not forget a choice whose box is not shown.
  const hidden = !canSend && bot.sendsOrders ? { sends_orders: "on" } : undefined;
  return (
    <Form name="configure-bot" feedback="toast" hidden={hidden} className="space-y-4 border-t pt-4">
      <SelectField
        name="mode"
        label="Mode"
        options={optionsOf(MODE_NAMES)}
        defaultValue={bot.mode}
      />
      {canSend && (
        <CheckboxField
          name="sends_orders"
          label="Envoyer ses ordres à mon webhook"
          defaultChecked={bot.sendsOrders}
        />
      )}
      {allowsWebhooks && !bot.hasWebhook && (
        <p className="text-muted text-sm">
          Pour recevoir ses ordres sur votre serveur,{" "}
          <TextLink to={`${BOTS_PATH}/webhook`}>enregistrez un webhook</TextLink>.
        </p>
      )}
      <Submit variant="secondary" size="sm">
        Enregistrer
      </Submit>
    </Form>
  );
}
