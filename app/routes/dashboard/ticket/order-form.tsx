import type { ReactElement } from "react";
import { formatNumber, formatPrice } from "~/copy/format";
import { toFieldText } from "~/copy/ticket/figures";
import { CURRENCIES } from "~/domain/accounts/preferences";
import type { TicketView } from "~/services/ticket/read.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { SelectField } from "~/ui/forms/choice-fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { usePrivateText } from "~/ui/private";
import { Tabs } from "~/ui/tabs";
import { MarketNote } from "./market-note";
import { FeeField, NumberField } from "./number-field";
import { TICKET_PATH, withValues } from "./ticket-path";

const MEANS = [
  { name: "risk", label: "Perte acceptée" },
  { name: "cash", label: "Liquidités" },
  { name: "capital", label: "Capital" },
] as const;

export function OrderForm(view: TicketView): ReactElement {
  const { form, assets, portfolios, market, conversion } = view;
  const { side, currency } = form;
  const options = assets.map((value) => ({ value, label: value }));
  return (
    <Card>
      <CardHeader
        title={side === "buy" ? "Votre achat" : "Votre vente"}
        actions={<CurrencyTabs {...form} />}
      />
      <CardBody>
        <Form name="size-trade" hidden={{ side, currency }} className="grid grid-cols-2 gap-4">
          <SelectField
            name="asset"
            label="Actif"
            options={[{ value: "", label: "Choisir" }, ...options]}
            defaultValue={form.asset}
          />
          <FeeField value={form.feePercent} />
          {portfolios.length > 1 && (
            <SelectField
              name="portfolio"
              label="Portefeuille"
              options={portfolios.map(({ id, name }) => ({ value: id, label: name }))}
              defaultValue={form.portfolio}
              className="col-span-full"
            />
          )}
          <LevelFields {...view} />
          <MeansFields {...view} />
          <div className="col-span-full space-y-1 text-[0.8125rem]/5 text-muted">
            <p>
              Un champ vide prend la valeur grisée : le cours, votre portefeuille, vos réglages.
            </p>
            {market && (
              <p>
                {market.symbol} : {formatPrice(market.price, currency)}, <MarketNote {...market} />.
              </p>
            )}
            {conversion && (
              <p>
                Niveaux convertis à 1 € pour {formatNumber(conversion.usdPerEur, { decimals: 4 })}{" "}
                $.
              </p>
            )}
          </div>
          <Submit pendingLabel="Calcul..." className="col-span-full">
            Calculer
          </Submit>
        </Form>
      </CardBody>
    </Card>
  );
}

/** The levels follow a change of currency; sums of money are asked for again. */
function CurrencyTabs(form: TicketView["form"]): ReactElement {
  const { risk, cash, capital, currency: pricedIn, ...kept } = form;
  const tabs = CURRENCIES.map((currency) => ({
    to: withValues(TICKET_PATH, currency === pricedIn ? form : { ...kept, currency, pricedIn }),
    label: currency,
    current: currency === pricedIn,
  }));
  return <Tabs label="Devise du ticket" tabs={tabs} />;
}

function LevelFields({ form, market }: TicketView): ReactElement {
  const { side, currency, entry, stop, target, quantity } = form;
  const isSale = side === "sell";
  return (
    <>
      <NumberField
        name="entry"
        label={isSale ? "Prix de vente" : "Prix d'entrée"}
        aside={currency}
        value={entry}
        placeholder={toFieldText(market?.price)}
      />
      {isSale && <NumberField name="quantity" label="Quantité" value={quantity} />}
      <NumberField name="stop" label="Stop" aside={isSale ? "Facultatif" : currency} value={stop} />
      <NumberField name="target" label="Objectif" aside="Facultatif" value={target} />
    </>
  );
}

function MeansFields({ form, defaults }: TicketView): ReactElement[] {
  const mask = usePrivateText();
  return MEANS.filter(({ name }) => name !== "cash" || form.side === "buy").map(
    ({ name, label }) => (
      <NumberField
        key={name}
        name={name}
        label={label}
        aside={form.currency}
        value={form[name]}
        placeholder={defaults[name] === undefined ? undefined : mask(formatNumber(defaults[name]))}
      />
    ),
  );
}
