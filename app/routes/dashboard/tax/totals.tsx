import type { ReactElement } from "react";
import { plural } from "~/copy/format";
import { formatTaxRate } from "~/copy/tax/assumptions";
import { EXEMPTION_EUROS, type TaxRate } from "~/domain/tax/rates";
import type { TaxSummary } from "~/domain/tax/report";
import { Stat } from "~/ui/stat";
import { Gain, InEuros } from "./euros";

const RATE_NOTES: Readonly<Record<TaxRate["certainty"], string>> = {
  settled: "",
  disputed: ", taux à confirmer",
  assumed: ", dernier taux connu",
};

export function Totals({ summary }: { summary: TaxSummary }): ReactElement {
  const { year, saleCount, netProceeds, netGain, exempt, box3AN, box3BN, rate, tax } = summary;
  const isLoss = Number(box3BN) > 0;
  return (
    <div className="grid grid-cols-2 gap-3 sm:gap-4 lg:grid-cols-4 print:grid-cols-4">
      <Stat
        label="Total des cessions"
        value={<InEuros euros={netProceeds} />}
        hint={`${plural(saleCount, "cession")} en ${year}${describeThreshold(exempt)}`}
      />
      <Stat
        label="Plus ou moins-value nette"
        value={<Gain euros={netGain} />}
        hint="Ligne 224 du formulaire 2086"
      />
      <Stat
        label={isLoss ? "Case 3BN (moins-value)" : "Case 3AN (plus-value)"}
        value={<InEuros euros={isLoss ? box3BN : box3AN} decimals={0} />}
        hint={exempt ? "Rien à reporter" : `Formulaire 2042-C, à déposer en ${year + 1}`}
      />
      <Stat
        label="Impôt estimé"
        value={<InEuros euros={tax} />}
        hint={
          exempt
            ? "Année exonérée"
            : `Forfait de ${formatTaxRate(rate.total)}${RATE_NOTES[rate.certainty]}`
        }
      />
    </div>
  );
}

function describeThreshold(exempt: boolean | null): string {
  if (exempt === null) return "";
  return `, ${exempt ? "sans dépasser" : "au-delà de"} ${EXEMPTION_EUROS}\u00a0€`;
}
