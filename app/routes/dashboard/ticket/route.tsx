import { redirect } from "@remix-run/cloudflare";
import { useLoaderData, useLocation } from "@remix-run/react";
import { Calculator } from "lucide-react";
import type { ReactElement } from "react";
import { TICKET } from "~/copy/ticket/messages";
import { describeRecorded } from "~/copy/ticket/recorded";
import { actionFor } from "~/http/action.server";
import { redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { acceptTicket } from "~/services/ticket/accept.server";
import { readTicket } from "~/services/ticket/read.server";
import { recordTrade } from "~/services/ticket/record.server";
import { Card } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { pageMeta } from "~/ui/page-meta";
import { SourceBanner } from "../markets/source-banner";
import { fillPrices } from "../tax/handlers.server";
import { DriftNotice } from "./drift-notice";
import { TicketHeader } from "./header";
import { OrderForm } from "./order-form";
import { RecordCard } from "./record-card";
import { SizeCard } from "./size-card";
import { TaxEffect } from "./tax-effect";
import { TICKET_PATH, withValues } from "./ticket-path";

export const meta = pageMeta({ title: "Ticket d'ordre", isPrivate: true });

export const loader = loaderFor("member", ({ ctx, query }) => readTicket.fromText(ctx, query));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("member", {
  async "size-trade"({ submit, fields }) {
    await submit(acceptTicket);
    return redirect(withValues(TICKET_PATH, fields));
  },
  async "record-trade"({ submit, fields, cookies }) {
    const toast = describeRecorded(await submit(recordTrade));
    const path = withValues("/dashboard/portfolio", { portfolio: fields.portfolio });
    return redirectWithToast(cookies, path, toast);
  },
  "fill-prices": fillPrices,
});

export default function TicketPage(): ReactElement {
  const page = useLoaderData<typeof loader>();
  const { form, ticket, market, nextStep, isSimulated } = page;
  const { search } = useLocation();
  const sources = market ? [market.source] : [];
  return (
    <>
      <TicketHeader current={form.side} asset={form.asset} />
      <SourceBanner sources={isSimulated ? ["simulation"] : sources} />
      <div key={search} className="grid items-start gap-6 lg:grid-cols-2">
        <OrderForm {...page} />
        {ticket ? (
          <div className="min-w-0 space-y-6">
            <DriftNotice ticket={ticket} form={form} />
            <SizeCard ticket={ticket} />
            {ticket.tax && <TaxEffect tax={ticket.tax} isSimulated={isSimulated} />}
            {ticket.quantity !== "0" && <RecordCard {...page} ticket={ticket} />}
          </div>
        ) : (
          <Card>
            <EmptyState icon={Calculator} title="Votre ticket apparaîtra ici">
              {nextStep ?? "Choisissez un actif, puis décrivez votre ordre."}
            </EmptyState>
          </Card>
        )}
      </div>
      <p className="max-w-4xl text-[0.8125rem]/5 text-muted">{TICKET.notAnOrder}</p>
    </>
  );
}
