import { Form } from "@remix-run/react";
import type { ReactElement } from "react";
import { KIND_NAMES } from "~/copy/ledger/entries";
import type { EntryFilters } from "~/services/ledger/list-entries.server";
import { Button } from "~/ui/button";
import { SelectField } from "~/ui/forms/choice-fields";
import { Field } from "~/ui/forms/fields";

type FiltersProps = {
  portfolioId: string;
  filters: EntryFilters;
  accounts: { name: string }[];
  assets: string[];
};

const ANY = { value: "", label: "Tous" };
const KINDS = Object.entries(KIND_NAMES).map(([value, label]) => ({ value, label }));

export function Filters({ portfolioId, filters, accounts, assets }: FiltersProps): ReactElement {
  const { kind, account, asset, from, to } = filters;
  const named = (values: string[]): (typeof ANY)[] => [
    ANY,
    ...values.map((value) => ({ value, label: value })),
  ];
  return (
    <Form
      key={JSON.stringify([portfolioId, filters])}
      data-form="filter-entries"
      preventScrollReset
      className="grid grid-cols-2 gap-3 border-b px-4 py-3 sm:grid-cols-3 sm:px-5 xl:grid-cols-[repeat(5,minmax(0,1fr))_auto]"
    >
      <input type="hidden" name="portfolio" value={portfolioId} />
      <Field name="from" label="Du" type="date" defaultValue={from} />
      <Field name="to" label="Au" type="date" defaultValue={to} />
      <SelectField name="kind" label="Type" options={[ANY, ...KINDS]} defaultValue={kind} />
      <SelectField
        name="account"
        label="Compte"
        options={named(accounts.map(({ name }) => name))}
        defaultValue={account}
      />
      <SelectField name="asset" label="Actif" options={named(assets)} defaultValue={asset} />
      <Button variant="secondary" className="self-end">
        Filtrer
      </Button>
    </Form>
  );
}
