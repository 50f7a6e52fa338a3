import type { ReactElement } from "react";
import { plural, UNKNOWN } from "~/copy/format";
import { knownPart } from "~/copy/ledger/amounts";
import type { Sum } from "~/domain/books/snapshot";
import type { Valuation } from "~/domain/portfolio/value";
import { Stat } from "~/ui/stat";
import { Gain, Money } from "./money";

export function TotalStats({ totals, currency }: Valuation): ReactElement {
  const { value, cash, fees, gains } = totals;
  const inCash = (
    <>
      dont <Money amount={knownPart(cash)} currency={currency} /> en devises
    </>
  );
  return (
    <div className="grid grid-cols-2 gap-3 xl:grid-cols-4">
      <Stat
        label="Valeur totale"
        value={<Money amount={knownPart(value)} currency={currency} />}
        hint={without(value, "actif", "sans prix") ?? inCash}
      />
      <GainStat
        label="Gain latent"
        gain={gains?.unrealised}
        currency={currency}
        hint={without(gains?.unrealised, "actif", "au gain inconnu") ?? "sur ce que vous détenez"}
      />
      <GainStat
        label="Gain réalisé"
        gain={gains?.realised}
        currency={currency}
        hint={
          without(gains?.realised, "cession", "au gain inconnu") ?? "depuis le début, frais déduits"
        }
      />
      <Stat
        label="Frais payés"
        value={<Money amount={knownPart(fees)} currency={currency} />}
        hint={without(fees, "opération", "sans prix") ?? "à leur valeur d'alors"}
      />
    </div>
  );
}

type GainStatProps = { label: string; gain: Sum | undefined; currency: string; hint: string };

function GainStat({ label, gain, currency, hint }: GainStatProps): ReactElement {
  if (!gain) return <Stat label={label} value={UNKNOWN} hint="pas de gain sur des prix simulés" />;
  const value = <Gain amount={knownPart(gain)} currency={currency} />;
  return <Stat label={label} value={value} hint={hint} />;
}

/** « hors 2 actifs sans prix », where the sum is incomplete. */
function without(sum: Sum | undefined, term: string, reason: string): string | undefined {
  if (!sum?.unknownCount) return undefined;
  const terms = `${plural(sum.unknownCount, term)} ${reason}`;
  return knownPart(sum) === null ? terms : `hors ${terms}`;
}
