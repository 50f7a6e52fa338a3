import type { ReactElement } from "react";
import { formatQuantity } from "~/copy/ledger/amounts";
import { partLabel } from "~/copy/ledger/entry-form";
import { CURRENCIES } from "~/domain/accounts/preferences";
import { isCurrency } from "~/domain/ledger/currencies";
import { type Part, type PartRule, SHAPES } from "~/domain/ledger/shape";
import type { EntryForm } from "~/services/ledger/read-entry-form.server";
import { SelectField } from "~/ui/forms/choice-fields";
import { Field } from "~/ui/forms/fields";

const DIRECTIONS = [
  { value: "received", label: "Reçue en plus" },
  { value: "paid", label: "Versée en plus" },
];

export function EntryFields(form: EntryForm): ReactElement {
  const { entry, kind, time, timeZone, accounts, assets } = form;
  const parts = Object.entries(SHAPES[kind]) as [Part, PartRule][];
  const isTransfer = kind === "transfer";
  return (
    <>
      <Field
        name="time"
        label="Date et heure"
        aside={timeZone}
        type="datetime-local"
        step={1}
        required
        defaultValue={time}
        className={isTransfer ? "col-span-full" : undefined}
      />
      <Field
        name="account"
        label={isTransfer ? "Compte de départ" : "Compte"}
        placeholder="Kraken, Ledger…"
        list="accounts"
        required
        defaultValue={entry?.account ?? accounts[0]}
      />
      {isTransfer && (
        <Field
          name="to_account"
          label="Compte d'arrivée"
          list="accounts"
          required
          defaultValue={entry?.toAccount}
        />
      )}
      {parts.map(([part, rule]) => (
        <AmountFields key={part} part={part} rule={rule} form={form} />
      ))}
      {SHAPES[kind].cash && (
        <SelectField
          name="cash_direction"
          label="Sens de la soulte"
          options={DIRECTIONS}
          defaultValue={entry?.cash?.direction}
        />
      )}
      <Field
        name="note"
        label="Note"
        aside="Facultatif"
        defaultValue={entry?.note}
        className="col-span-full"
      />
      <Suggestions id="accounts" values={accounts} />
      <Suggestions id="coin" values={assets.filter((asset) => !isCurrency(asset))} />
      <Suggestions id="currency" values={[...CURRENCIES, ...assets.filter(isCurrency)]} />
      <Suggestions id="asset" values={[...assets, ...CURRENCIES]} />
    </>
  );
}

type AmountFieldsProps = { part: Part; rule: PartRule; form: EntryForm };

function AmountFields({ part, rule, form }: AmountFieldsProps): ReactElement {
  const { entry, kind, portfolio } = form;
  const { isRequired, only } = rule;
  const amount = entry?.[part];
  const label = partLabel(kind, part);
  const assetLabel = only === "currency" ? "Devise" : "Actif";
  const isMoney = only === "currency" || (part === "fee" && (kind === "buy" || kind === "sell"));
  return (
    <div className="grid grid-cols-[minmax(0,1fr)_6rem] content-start gap-2">
      <Field
        name={`${part}_quantity`}
        label={label}
        placeholder={isRequired ? undefined : "Facultatif"}
        inputMode="decimal"
        autoComplete="off"
        required={isRequired}
        defaultValue={amount && formatQuantity(amount.quantity)}
      />
      <Field
        name={`${part}_asset`}
        label={assetLabel}
        aria-label={`${assetLabel} : ${label}`}
        placeholder={isMoney ? "EUR" : "BTC"}
        list={only ?? "asset"}
        autoCapitalize="characters"
        autoComplete="off"
        required={isRequired}
        defaultValue={amount?.asset ?? (isMoney ? portfolio.currency : "")}
      />
    </div>
  );
}

function Suggestions({ id, values }: { id: string; values: string[] }): ReactElement {
  return (
    <datalist id={id}>
      {[...new Set(values)].map((value) => (
        <option key={value} value={value} />
      ))}
    </datalist>
  );
}
