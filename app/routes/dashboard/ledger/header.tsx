import type { ReactElement } from "react";
import { ACCESS } from "~/copy/access";
import { Notice } from "~/ui/notice";
import { PageHeader } from "~/ui/page-header";
import { PlansLink } from "~/ui/plans-link";
import { Tabs } from "~/ui/tabs";
import { importPathOf } from "../imports/paths";
import { AddLinks } from "./add-links";
import { pathOf } from "./paths";
import { type Chosen, PortfolioSwitch } from "./portfolio-switch";

const SECTIONS = [
  { page: "entries", label: "Opérations", isPerPortfolio: true },
  { page: "transfers", label: "Transferts", isPerPortfolio: false },
  { page: "prices", label: "Prix", isPerPortfolio: true },
  { page: "portfolios", label: "Portefeuilles", isPerPortfolio: false },
] as const;

type HeaderProps = Chosen & { current: (typeof SECTIONS)[number]["page"]; canWrite: boolean };

export function LedgerHeader({ current, canWrite, ...chosen }: HeaderProps): ReactElement {
  const { id } = chosen.portfolio;
  const tabs = [
    ...SECTIONS.map(({ page, label }) => ({
      to: pathOf(page, id),
      label,
      current: page === current,
    })),
    { to: importPathOf(id), label: "Import et export", current: false },
  ];
  const isPerPortfolio = SECTIONS.some((each) => each.page === current && each.isPerPortfolio);
  return (
    <>
      <PageHeader
        title="Données du portefeuille"
        description="Vos opérations, d'où viennent la valeur, les gains et la déclaration fiscale."
        back={{ to: pathOf("overview", id), label: "Portfolio" }}
        actions={canWrite && <AddLinks portfolioId={id} />}
      />
      <div className="flex flex-wrap justify-between gap-3">
        <Tabs label="Sections des données" tabs={tabs} />
        {isPerPortfolio && <PortfolioSwitch {...chosen} page={current} />}
      </div>
      {!canWrite && (
        <Notice title={ACCESS.needsPlan("books")}>
          Vos opérations sont conservées : vous pouvez toujours les consulter et les exporter.{" "}
          <PlansLink />
        </Notice>
      )}
    </>
  );
}
