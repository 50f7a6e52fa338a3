import type { ReactElement } from "react";
import { CURRENCIES, type Currency } from "~/domain/accounts/preferences";
import { SelectField } from "~/ui/forms/choice-fields";

const OPTIONS = CURRENCIES.map((value) => ({ value, label: value }));

export function CurrencyField({ defaultValue }: { defaultValue?: Currency }): ReactElement {
  return (
    <SelectField name="currency" label="Devise" options={OPTIONS} defaultValue={defaultValue} />
  );
}
