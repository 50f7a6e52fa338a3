import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { ACCESS } from "~/copy/access";
import { PORTFOLIOS } from "~/copy/ledger/portfolios";
import { actionFor } from "~/http/action.server";
import { backWithToast, redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import {
  browsePortfolios,
  createPortfolio,
  deletePortfolio,
  renamePortfolio,
  setDefaultPortfolio,
  setPortfolioCurrency,
} from "~/services/portfolio/manage.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Field } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { Notice } from "~/ui/notice";
import { pageMeta } from "~/ui/page-meta";
import { PlansLink } from "~/ui/plans-link";
import { CurrencyField } from "../currency-field";
import { LedgerHeader } from "../header";
import { pathOf } from "../paths";
import { PortfolioRow } from "./portfolio-row";

export { clientAction } from "~/ui/forms/client-action";

export const meta = pageMeta({ title: "Portefeuilles", isPrivate: true });

export const loader = loaderFor("member", ({ ctx, query }) =>
  browsePortfolios.fromText(ctx, query),
);

export const action = actionFor("member", {
  async "create-portfolio"({ submit, cookies }) {
    const { id } = await submit(createPortfolio);
    return redirectWithToast(cookies, pathOf("entries", id), PORTFOLIOS.created);
  },
  "rename-portfolio": (args) =>
    backWithToast(args, args.submit(renamePortfolio), PORTFOLIOS.renamed),
  "set-currency": (args) =>
    backWithToast(args, args.submit(setPortfolioCurrency), PORTFOLIOS.currencyChanged),
  "set-default": (args) =>
    backWithToast(args, args.submit(setDefaultPortfolio), PORTFOLIOS.madeDefault),
  "delete-portfolio"({ submit, cookies, url }) {
    // The query may name the portfolio that is about to go.
    const page = { cookies, url: new URL(url.pathname, url) };
    return backWithToast(page, submit(deletePortfolio), PORTFOLIOS.deleted);
  },
});

export default function PortfoliosPage(): ReactElement {
  const list = useLoaderData<typeof loader>();
  const { portfolios, limit, canWrite } = list;
  const isFull = limit !== null && portfolios.length >= limit;
  return (
    <>
      <LedgerHeader current="portfolios" {...list} />
      <Card>
        <CardHeader
          title="Vos portefeuilles"
          description="Chacun a sa devise et ses prix de revient. La déclaration fiscale les réunit tous."
        />
        <ul className="divide-y">
          {portfolios.map((portfolio) => (
            <PortfolioRow key={portfolio.id} portfolio={portfolio} canWrite={canWrite} />
          ))}
        </ul>
      </Card>
      {canWrite && isFull && (
        <Notice>
          {ACCESS.limitReached("portfolios", limit)} <PlansLink />
        </Notice>
      )}
      {canWrite && !isFull && <NewPortfolioCard />}
    </>
  );
}

function NewPortfolioCard(): ReactElement {
  return (
    <Card>
      <CardHeader title="Nouveau portefeuille" />
      <CardBody>
        <Form name="create-portfolio" className="grid max-w-xl gap-4 sm:grid-cols-[1fr_8rem]">
          <Field name="name" label="Nom" placeholder="Long terme" required />
          <CurrencyField />
          <div className="col-span-full">
            <Submit>Créer le portefeuille</Submit>
          </div>
        </Form>
      </CardBody>
    </Card>
  );
}
