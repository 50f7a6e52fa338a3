import type { ReactElement } from "react";
import { describeTarget } from "~/copy/alerts/rules";
import { formatPrice } from "~/copy/format";
import { EVERYTHING, WATCHLIST } from "~/domain/alerts/alert";
import type { readAlertChoices } from "~/services/alerts/read-choices.server";
import { SelectField } from "~/ui/forms/choice-fields";
import type { Option } from "~/ui/forms/options";

type Choices = Awaited<ReturnType<typeof readAlertChoices>>;

export function TargetField(choices: Choices): ReactElement {
  const { kind, chosen } = choices;
  return (
    <SelectField
      name="target"
      label={kind === "news" ? "Actif" : "Marché"}
      options={targetsOf(choices)}
      defaultValue={kind === "news" ? chosen?.base : chosen?.symbol}
      className={kind === "news" ? undefined : "sm:col-span-2"}
    />
  );
}

function targetsOf({ kind, markets }: Choices): Option[] {
  if (kind === "price") {
    const priced = markets.map(({ symbol, price }) => ({
      value: symbol,
      label: `${symbol} · ${formatPrice(price)}`,
    }));
    return [{ value: "", label: "Choisissez un marché" }, ...priced];
  }
  const targets =
    kind === "news"
      ? [WATCHLIST, EVERYTHING, ...new Set(markets.map(({ base }) => base))]
      : [WATCHLIST, ...markets.map(({ symbol }) => symbol)];
  return targets.map((value) => ({ value, label: describeTarget(value) }));
}
