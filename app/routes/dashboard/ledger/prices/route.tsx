import { useLoaderData } from "@remix-run/react";
import { Tag } from "lucide-react";
import type { ReactElement } from "react";
import { TYPED_PRICES } from "~/copy/ledger/prices";
import { actionFor } from "~/http/action.server";
import { backWithToast, redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import {
  browseTypedPrices,
  deleteTypedPrice,
  typePrice,
  typePrices,
} from "~/services/prices/typed.server";
import { Card, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { LedgerHeader } from "../header";
import { numberedRows } from "../numbered-rows";
import { NewPriceCard } from "./new-price-card";
import { PriceTable } from "./price-table";
import { WantedCard } from "./wanted-card";

export { clientAction } from "~/ui/forms/client-action";

export const meta = pageMeta({ title: "Prix saisis", isPrivate: true });

export const loader = loaderFor("member", ({ ctx, query }) =>
  browseTypedPrices.fromText(ctx, query),
);

export const action = actionFor("member", {
  async "type-prices"({ submit, fields, cookies, url }) {
    await submit(typePrices, { rows: numberedRows(fields) });
    return redirectWithToast(cookies, url.pathname + url.search, TYPED_PRICES.savedAll);
  },
  async "type-price"({ submit, cookies, url }) {
    await submit(typePrice);
    return redirectWithToast(cookies, url.pathname + url.search, TYPED_PRICES.saved);
  },
  "delete-price": (args) =>
    backWithToast(args, args.submit(deleteTypedPrice), TYPED_PRICES.deleted),
});

export default function PricesPage(): ReactElement {
  const list = useLoaderData<typeof loader>();
  const { items, page, hasNext, wanted, portfolio, canWrite, timeZone } = list;
  const { currency } = portfolio;
  return (
    <>
      <LedgerHeader current="prices" {...list} />
      {canWrite && wanted.length > 0 && <WantedCard {...list} currency={currency} />}
      {canWrite && <NewPriceCard key={JSON.stringify(items)} {...list} currency={currency} />}
      <Card>
        <CardHeader title="Vos prix saisis" description="Ils servent à tous vos portefeuilles." />
        {items.length === 0 ? (
          <EmptyState icon={Tag} title="Aucun prix saisi">
            Saisissez celui d'un actif renommé, retiré de la cote ou que Vigie ne suit pas.
          </EmptyState>
        ) : (
          <PriceTable prices={items} canWrite={canWrite} timeZone={timeZone} />
        )}
        <PageLinks page={page} hasNext={hasNext} />
      </Card>
    </>
  );
}
