import type { ReactElement } from "react";
import type { Valuation } from "~/domain/portfolio/value";
import { Notice } from "~/ui/notice";
import { SourceBanner } from "../markets/source-banner";

export function PricesBanner({ isSimulated, holdings }: Valuation): ReactElement {
  if (!isSimulated) {
    return <SourceBanner sources={holdings.flatMap(({ price }) => price?.source ?? [])} />;
  }
  return (
    <Notice tone="warning">
      <strong className="font-medium">Marché simulé.</strong> Vos quantités sont réelles, mais les
      prix qui les valorisent sont inventés : aucun gain n'est affiché. Un prix de revient qui
      dépendrait d'un cours ou d'un taux de change simulé reste inconnu.
    </Notice>
  );
}
