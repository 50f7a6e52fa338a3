import { type MetaFunction, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { formatDate, plural } from "~/copy/format";
import { describeMissing } from "~/copy/tax/doubts";
import { TAX } from "~/copy/tax/messages";
import { PARIS } from "~/domain/paris";
import { isProvisional } from "~/domain/tax/report";
import type { PricesToAsk } from "~/domain/tax/valuer";
import { loaderFor } from "~/http/loader.server";
import { browseTax } from "~/services/tax/browse.server";
import { ButtonLink } from "~/ui/button";
import { Notice } from "~/ui/notice";
import { Letterhead, useOwnBrand } from "~/ui/own-brand";
import { PageHeader } from "~/ui/page-header";
import { PageLinks } from "~/ui/page-links";
import { describePage } from "~/ui/page-meta";
import { PrintButton } from "~/ui/print-button";
import { AmountsHidden } from "~/ui/private";
import { AccountsCard } from "../accounts-card";
import { Assumptions } from "../assumptions";
import { DoubtsNotice } from "../doubts-notice";
import { Totals } from "../totals";
import { SalesSheet } from "./sales-sheet";

export const meta: MetaFunction<typeof loader> = (args) =>
  describePage(args, { title: `Rapport fiscal ${args.data?.summary.year ?? ""}`, isPrivate: true });

export const loader = loaderFor("member", ({ ctx, query }) =>
  browseTax.fromText(ctx, { ...query, medium: "paper" }),
);

export default function TaxReportPage(): ReactElement {
  const { summary, lines, missing, accounts, nowMs } = useLoaderData<typeof loader>();
  const { year, doubts } = summary;
  const { page, pageCount } = lines;
  const author = useOwnBrand() ? "" : " par Vigie";
  const part = pageCount > 1 ? ` Partie ${page} sur ${pageCount}.` : "";
  return (
    // A report with masked amounts would be of no use.
    <AmountsHidden.Provider value={false}>
      <Letterhead />
      <PageHeader
        title={`Rapport fiscal ${year}${isProvisional(doubts) ? " (provisoire)" : ""}`}
        description={`Cessions d'actifs numériques, article 150 VH bis du CGI. Établi${author} le ${formatDate(nowMs, PARIS)}, en euros.${part}`}
        actions={<Actions year={year} />}
      />
      <DoubtsNotice doubts={doubts} title="Rapport provisoire" />
      <MissingNotice {...missing} />
      <Totals summary={summary} />
      {lines.items.length > 0 && <SalesSheet {...lines} />}
      <div className="empty:hidden print:hidden">
        <PageLinks page={page} hasNext={page < pageCount} />
      </div>
      <AccountsCard year={year} accounts={accounts} />
      <Assumptions summary={summary} />
      <p className="text-[0.8125rem]/5 text-muted">{TAX.notAdvice}</p>
    </AmountsHidden.Provider>
  );
}

function Actions({ year }: { year: number }): ReactElement {
  return (
    <div className="flex gap-2 print:hidden">
      <ButtonLink to={`/dashboard/tax?year=${year}`} variant="secondary">
        Retour
      </ButtonLink>
      <PrintButton />
    </div>
  );
}

function MissingNotice({ first, count }: PricesToAsk): ReactElement | null {
  if (count === 0) return null;
  return (
    <Notice
      tone="warning"
      title={`Rapport incomplet : ${plural(count, "prix manquant", "prix manquants")}`}
    >
      {first.slice(0, 3).map(describeMissing).join(" ")} Ce qui en dépend reste inconnu.
    </Notice>
  );
}
