import type { ReactElement } from "react";
import { lateFeedNotice } from "~/copy/alerts/messages";
import type { listAlerts } from "~/services/alerts/list.server";
import { Notice } from "~/ui/notice";
import { TextLink } from "~/ui/text-link";
import { SourceBanner } from "../../markets/source-banner";
import { MarketLimitNotice } from "../../plan/market-limit-notice";

export type AlertList = Awaited<ReturnType<typeof listAlerts>>;

/** Whatever keeps an active alert from firing, or its prices from being real. */
export function Warnings({ items, hasPlan, mode }: AlertList): ReactElement {
  const late = items.filter(({ status, feed }) => status === "active" && feed === "stale");
  const lateNotice = lateFeedNotice(late.length);
  return (
    <>
      {!hasPlan && (
        <Notice tone="warning" title="Vos alertes sont suspendues">
          Sans offre en cours, elles ne se déclenchent plus. Elles sont conservées et reprendront
          avec votre prochaine offre. <TextLink to="/pricing">Voir les offres</TextLink>
        </Notice>
      )}
      <MarketLimitNotice />
      {mode === "simulated" && <SourceBanner sources={["simulation"]} />}
      {mode === "offline" && (
        <Notice tone="warning" title="Données historiques seules">
          Ce site ne reçoit ni prix ni flux d'actualités : aucune alerte de marché ne peut se
          déclencher.
        </Notice>
      )}
      {hasPlan && late.length > 0 && (
        <Notice tone="warning" title={lateNotice.title}>
          {lateNotice.body}
        </Notice>
      )}
    </>
  );
}
