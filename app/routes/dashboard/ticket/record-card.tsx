import { type ReactElement, useId } from "react";
import { formatQuantity } from "~/copy/ledger/amounts";
import { toFieldText } from "~/copy/ticket/figures";
import { TICKET } from "~/copy/ticket/messages";
import type { Ticket } from "~/services/ticket/fill.server";
import type { TicketView } from "~/services/ticket/read.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { CheckboxField } from "~/ui/forms/choice-fields";
import { Field } from "~/ui/forms/fields";
import { Form, useFormResult } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { NumberField } from "./number-field";

type RecordCardProps = Pick<TicketView, "ticketId" | "account" | "accounts"> & { ticket: Ticket };

export function RecordCard({ ticket, ticketId, account, accounts }: RecordCardProps): ReactElement {
  const { asset, side, currency, quantity, entry, stop, target, feePercent } = ticket;
  const accountsId = useId();
  // A try that failed may have been recorded all the same.
  const triedId = useFormResult("record-trade")?.values?.ticket_id;
  const hidden = {
    ticket_id: String(triedId ?? ticketId),
    portfolio: ticket.portfolioId,
    asset,
    side,
    currency,
    fee_percent: toFieldText(feePercent),
    stop: toFieldText(stop),
    target: toFieldText(target),
  };
  return (
    <Card>
      <CardHeader
        title="Une fois l'ordre exécuté"
        description="Corrigez ce qui diffère : l'opération entre dans votre portefeuille, datée de maintenant."
      />
      <CardBody>
        <Form key={quantity} name="record-trade" hidden={hidden} className="grid grid-cols-2 gap-4">
          <Field
            name="filled_quantity"
            label="Quantité"
            aside={asset}
            inputMode="decimal"
            defaultValue={formatQuantity(quantity)}
          />
          <NumberField name="filled_price" label="Prix obtenu" aside={currency} value={entry} />
          <NumberField
            name="fee_paid"
            label="Frais payés"
            aside={currency}
            placeholder={`${toFieldText(feePercent)} % du montant`}
          />
          <Field name="account" label="Plateforme" list={accountsId} defaultValue={account} />
          <datalist id={accountsId}>
            {accounts.map((name) => (
              <option key={name} value={name} />
            ))}
          </datalist>
          <AlertsField {...ticket} />
          <Submit className="col-span-full">J'ai passé cet ordre</Submit>
        </Form>
      </CardBody>
    </Card>
  );
}

function AlertsField({ market, stop, target }: Ticket): ReactElement | null {
  const levels = [stop && "au stop", target && "à l'objectif"].filter(Boolean).join(" et ");
  if (!levels) return null;
  if (!market) {
    return <p className="col-span-full text-muted text-sm">Pas d'alerte : {TICKET.noMarket}</p>;
  }
  const converted = market.quoteValue === 1 ? "" : ", aux niveaux convertis au taux du jour";
  return (
    <CheckboxField
      name="arms_alerts"
      label={`Me prévenir ${levels}`}
      hint={`Sur ${market.symbol}${converted}, par email et sur vos canaux connectés.`}
      defaultChecked
      className="col-span-full"
    />
  );
}
