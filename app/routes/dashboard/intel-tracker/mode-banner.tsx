import type { ReactElement } from "react";
import type { Tracker } from "~/services/intel/read-tracker.server";
import { Notice } from "~/ui/notice";
import { SourceBanner } from "../markets/source-banner";

export function ModeBanner({ mode, priceSources }: Tracker): ReactElement {
  if (mode !== "simulated") return <SourceBanner sources={priceSources} />;
  return (
    <Notice tone="warning">
      <strong className="font-medium">Marché simulé.</strong> Les prix sont inventés ; actualités,
      mentions, transactions et indice en sont déduits. Seuls les webhooks viennent de l'extérieur.
    </Notice>
  );
}
