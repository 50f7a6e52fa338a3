import type { ReactElement } from "react";
import { formatShare } from "~/copy/format";
import { LIMIT_NAMES } from "~/copy/risk/limits";
import { judgeLimits } from "~/domain/risk/limits";
import type { RiskView } from "~/services/risk/read.server";
import { Notice } from "~/ui/notice";
import { TextLink } from "~/ui/text-link";
import { pathOf } from "../ledger/paths";

export function RiskNotices({ risk }: { risk: RiskView }): ReactElement {
  const { isSimulated, unpriced, portfolio } = risk;
  const { ceilings, readings } = risk.limits;
  return (
    <>
      {isSimulated && (
        <Notice tone="warning" title="Marché simulé">
          Ces chiffres reposent sur des prix inventés : ils montrent la méthode, pas votre risque
          réel.
        </Notice>
      )}
      {judgeLimits(ceilings, readings, []).breached.map((kind) => (
        <Notice
          key={kind}
          tone="error"
          title={`Limite dépassée : ${LIMIT_NAMES[kind].toLowerCase()}`}
        >
          {formatShare(readings[kind])}, pour un plafond de {formatShare(ceilings[kind] ?? null)}.
        </Notice>
      ))}
      {unpriced.length > 0 && (
        <Notice title={`Sans prix, donc hors de tous ces chiffres : ${unpriced.join(", ")}`}>
          <TextLink to={pathOf("prices", portfolio.id)}>Saisir un prix</TextLink>
        </Notice>
      )}
    </>
  );
}
