import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { formatAge, formatPrice } from "~/copy/format";
import { formatQuantity } from "~/copy/ledger/amounts";
import { SOURCE_NAMES } from "~/copy/markets";
import { isCurrency } from "~/domain/ledger/currencies";
import { assetName, hasAssetName } from "~/domain/markets/assets";
import type { DatedPrice, ValuedHolding } from "~/domain/portfolio/value";
import type { PortfolioView } from "~/services/portfolio/read.server";
import { Card, CardHeader } from "~/ui/card";
import { Change } from "~/ui/change";
import { Private } from "~/ui/private";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";
import { TextLink } from "~/ui/text-link";
import { pathOf } from "../ledger/paths";
import { Gain, Money, Unknown } from "./money";

const ORIGIN_NAMES: Record<DatedPrice["origin"], string> = {
  market: "Marché",
  typed: "Saisi par vous",
  peg: "Compté comme un dollar",
  rate: "Taux de change",
};

export function HoldingsCard(view: PortfolioView): ReactElement | null {
  if (view.holdings.length === 0) return null;
  return (
    <Card>
      <CardHeader title="Avoirs" description="Le prix de revient est une moyenne, frais compris." />
      <Table label="Avoirs">
        <TableHead>
          <HeaderCell>Actif</HeaderCell>
          <HeaderCell numeric>Quantité</HeaderCell>
          <HeaderCell numeric>Valeur</HeaderCell>
          <HeaderCell numeric>Prix</HeaderCell>
          <HeaderCell numeric>Prix de revient</HeaderCell>
          {!view.isSimulated && <HeaderCell numeric>Gain latent</HeaderCell>}
        </TableHead>
        <tbody>
          {view.holdings.map((holding) => (
            <HoldingRow key={holding.asset} holding={holding} view={view} />
          ))}
        </tbody>
      </Table>
    </Card>
  );
}

type HoldingProps = { holding: ValuedHolding; view: PortfolioView };

function HoldingRow({ holding, view }: HoldingProps): ReactElement {
  const { asset, quantity, value, averageCost, unrealised, unrealisedReturn } = holding;
  const { portfolio, currency, isSimulated } = view;
  const isCoin = !isCurrency(asset);
  return (
    <Row>
      <Cell>
        <Link
          to={pathOf("entries", portfolio.id, { asset })}
          className="font-medium hover:underline"
        >
          {asset}
        </Link>
        {hasAssetName(asset) && (
          <span className="block text-faint text-xs">{assetName(asset)}</span>
        )}
      </Cell>
      <Cell numeric>
        <Private>{formatQuantity(quantity, isCoin ? 0 : 2)}</Private>
      </Cell>
      <Cell numeric className="font-medium">
        <Money amount={value} currency={currency} />
      </Cell>
      <Cell numeric>{asset !== currency && <LatestPrice holding={holding} view={view} />}</Cell>
      <Cell numeric>
        {isCoin && (averageCost ? formatPrice(Number(averageCost), currency) : <Unknown />)}
      </Cell>
      {!isSimulated && (
        <Cell numeric>
          {isCoin && <Gain amount={unrealised} currency={currency} />}
          {unrealisedReturn !== null && (
            <Change fraction={unrealisedReturn} className="block text-xs" />
          )}
        </Cell>
      )}
    </Row>
  );
}

function LatestPrice({ holding: { price }, view }: HoldingProps): ReactElement {
  if (!price) return <TextLink to={pathOf("prices", view.portfolio.id)}>Saisir le prix</TextLink>;
  const { value, atMs, origin, source } = price;
  const age = origin === "peg" ? "" : `, ${formatAge(view.nowMs - atMs)}`;
  return (
    <>
      {formatPrice(Number(value), view.currency)}
      <span className="block text-faint text-xs">
        {source ? SOURCE_NAMES[source] : ORIGIN_NAMES[origin]}
        {age}
      </span>
    </>
  );
}
