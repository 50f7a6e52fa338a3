import type { ReactElement } from "react";
import type { Portfolio } from "~/services/ledger/portfolios.server";
import { Tabs } from "~/ui/tabs";
import { type LedgerPage, pathOf } from "./paths";

export type Chosen = { portfolios: Portfolio[]; portfolio: Portfolio };

export function PortfolioSwitch(props: Chosen & { page: LedgerPage }): ReactElement | null {
  const { portfolios, portfolio, page } = props;
  if (portfolios.length < 2) return null;
  const tabs = portfolios.map(({ id, name }) => ({
    to: pathOf(page, id),
    label: name,
    current: id === portfolio.id,
  }));
  return <Tabs label="Portefeuilles" tabs={tabs} />;
}
