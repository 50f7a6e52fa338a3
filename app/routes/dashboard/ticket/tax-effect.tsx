import type { ReactElement } from "react";
import { EXEMPTION_EUROS } from "~/domain/tax/rates";
import type { SaleTax } from "~/domain/tax/sale-tax";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { TextLink } from "~/ui/text-link";
import { DoubtsNotice } from "../tax/doubts-notice";
import { Gain, InEuros } from "../tax/euros";
import { PriceGrid } from "../tax/price-grid";
import { Figure, Figures } from "./figures";

const THRESHOLDS: Readonly<Record<NonNullable<SaleTax["threshold"]>, string>> = {
  under: `Vos cessions de l'année ne dépassent pas ${EXEMPTION_EUROS} € : elles sont exonérées.`,
  crossed: `Cette vente porte vos cessions de l'année au-delà de ${EXEMPTION_EUROS} € : toutes deviennent imposables.`,
  over: "Les plus et moins-values déjà réalisées cette année sont comptées.",
};

type TaxEffectProps = { tax: SaleTax; isSimulated: boolean };

export function TaxEffect({ tax, isSimulated }: TaxEffectProps): ReactElement {
  const { year, gain, netGainBefore, taxBefore, taxAfter, extraTax, kept, threshold } = tax;
  return (
    <>
      <Card>
        <CardHeader
          title={`Effet sur votre impôt de ${year}`}
          description={threshold && THRESHOLDS[threshold]}
        />
        <CardBody className="space-y-3">
          <DoubtsNotice doubts={tax.doubts} title="Estimation provisoire" />
          <Figures>
            <Figure label="Plus ou moins-value de cette vente">
              <Gain euros={gain} />
            </Figure>
            <Figure label="Déjà réalisée cette année">
              <Gain euros={netGainBefore} />
            </Figure>
            <Figure label="Impôt de l'année, avant puis après">
              <InEuros euros={taxBefore} /> → <InEuros euros={taxAfter} />
            </Figure>
            <Figure label="Impôt dû à cette vente">
              <InEuros euros={extraTax} signed />
            </Figure>
            <Figure label="Reste après frais et impôt">
              <InEuros euros={kept} />
            </Figure>
          </Figures>
          <p className="text-[0.8125rem]/5 text-muted">
            Estimé au prélèvement forfaitaire, à payer en {year + 1}.{" "}
            <TextLink to={`/dashboard/tax?year=${year}`}>Voir le calcul et ses hypothèses</TextLink>
          </p>
        </CardBody>
      </Card>
      <PriceGrid {...tax.missing} isSimulated={isSimulated} canWrite />
    </>
  );
}
