import type { ReactElement } from "react";
import { formatAge, formatCompact, plural } from "~/copy/format";
import { knownPart } from "~/copy/ledger/amounts";
import type { Wealth } from "~/services/home/read.server";
import { ButtonLink } from "~/ui/button";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Change } from "~/ui/change";
import { LineChart } from "~/ui/charts/line-chart";
import { usePrivateText } from "~/ui/private";
import { useTimeZone } from "../../root-data";
import { AddLinks } from "../ledger/add-links";
import { Gain, Money } from "../portfolio/money";

type Props = Wealth & { nowMs: number; canWrite: boolean };

export function WealthCard(props: Props): ReactElement {
  const { portfolio, portfolioCount, isEmpty, canWrite } = props;
  return (
    <Card className="flex flex-col">
      <CardHeader
        title={portfolio.name}
        actions={
          <ButtonLink to="/dashboard/portfolio" variant="ghost" size="sm">
            {portfolioCount > 1 ? `Voir les ${portfolioCount} portefeuilles` : "Voir le détail"}
          </ButtonLink>
        }
      />
      {isEmpty ? (
        <CardBody className="grid flex-1 place-content-center gap-4 text-center text-sm">
          <p className="mx-auto max-w-xs text-balance text-muted">
            Ce portefeuille est vide.
            {canWrite && " Importez l'historique d'une plateforme, ou saisissez un achat."}
          </p>
          {canWrite && <AddLinks portfolioId={portfolio.id} />}
        </CardBody>
      ) : (
        <CardBody className="space-y-4">
          <Figures {...props} />
          <Curve {...props} />
        </CardBody>
      )}
    </Card>
  );
}

function Figures(props: Props): ReactElement {
  const { portfolio, totals, isSimulated, pricedAtMs, monthReturn, nowMs } = props;
  const { value, gains } = totals;
  const notes = [
    pricedAtMs !== null &&
      `${isSimulated ? "Prix simulés" : "Prix relevés"} ${formatAge(nowMs - pricedAtMs)}`,
    value.unknownCount > 0 && `Hors ${plural(value.unknownCount, "actif")} sans prix`,
  ];
  return (
    <div className="flex flex-wrap justify-between gap-x-6 gap-y-3 text-[0.8125rem]">
      <dl>
        <dt className="text-muted">Valeur totale</dt>
        <dd className="font-semibold text-3xl tabular-nums tracking-tight">
          <Money amount={knownPart(value)} currency={portfolio.currency} />
        </dd>
        <dd className="text-faint text-xs">{notes.filter(Boolean).join(" · ")}</dd>
      </dl>
      {gains && (
        <dl className="grid grid-cols-[auto_auto] content-center gap-x-3 gap-y-1 tabular-nums">
          <dt className="text-muted">Rendement 30 j</dt>
          <dd className="text-right">
            <Change fraction={monthReturn} />
          </dd>
          <dt className="text-muted">Gain latent{gains.unrealised.unknownCount > 0 && " connu"}</dt>
          <dd className="text-right">
            <Gain amount={knownPart(gains.unrealised)} currency={portfolio.currency} />
          </dd>
        </dl>
      )}
    </div>
  );
}

function Curve({ curve, portfolio }: Props): ReactElement | null {
  const mask = usePrivateText();
  const timeZone = useTimeZone();
  if (curve.length < 2) return null;
  return (
    <LineChart
      label="Valeur du portefeuille sur 30 jours"
      curves={[{ label: "Valeur", tone: "accent", filled: true, points: curve }]}
      timeZone={timeZone}
      formatValue={(value) => mask(formatCompact(value, portfolio.currency))}
      heightClass="h-32"
    />
  );
}
