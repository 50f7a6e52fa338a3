import { redirect } from "@remix-run/cloudflare";
import { useLoaderData, useLocation } from "@remix-run/react";
import { HandCoins } from "lucide-react";
import type { ReactElement } from "react";
import { TAX } from "~/copy/tax/messages";
import { actionFor } from "~/http/action.server";
import { loaderFor } from "~/http/loader.server";
import { acceptCashOut, type CashOutView, planCashOut } from "~/services/ticket/cash-out.server";
import { ButtonLink } from "~/ui/button";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { SelectField } from "~/ui/forms/choice-fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { Notice } from "~/ui/notice";
import { pageMeta } from "~/ui/page-meta";
import { fillPrices } from "../tax/handlers.server";
import { CashOutResult } from "./cash-out-result";
import { TicketHeader } from "./header";
import { FeeField, NumberField } from "./number-field";
import { CASH_OUT_PATH, withValues } from "./ticket-path";

export const meta = pageMeta({ title: "Retirer des euros", isPrivate: true });

export const loader = loaderFor("member", ({ ctx, query }) => planCashOut.fromText(ctx, query));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("member", {
  async "cash-out"({ submit, fields }) {
    await submit(acceptCashOut);
    return redirect(withValues(CASH_OUT_PATH, fields));
  },
  "fill-prices": fillPrices,
});

export default function CashOutPage(): ReactElement {
  const view = useLoaderData<typeof loader>();
  const { held, form, sale, problem, isSimulated } = view;
  const { search } = useLocation();
  return (
    <>
      <TicketHeader current="cash-out" asset={form.asset} />
      {held.length === 0 ? (
        <NothingHeld />
      ) : (
        <div key={search} className="grid items-start gap-6 lg:grid-cols-2">
          <CashOutForm {...view} />
          {problem && <Notice tone="warning">{problem}</Notice>}
          {sale && <CashOutResult sale={sale} isSimulated={isSimulated} />}
        </div>
      )}
      <p className="text-[0.8125rem]/5 text-muted">{TAX.notAdvice}</p>
    </>
  );
}

function CashOutForm({ held, form, isSimulated }: CashOutView): ReactElement {
  return (
    <Card>
      <CardHeader
        title="Retirer des euros"
        description="Combien vendre pour garder une somme, une fois les frais et l'impôt payés."
      />
      <CardBody>
        <Form name="cash-out" className="grid grid-cols-2 gap-4">
          <NumberField name="amount" label="Somme à garder" aside="€" value={form.amount} />
          <SelectField
            name="asset"
            label="Actif à vendre"
            options={held.map((value) => ({ value, label: value }))}
            defaultValue={form.asset}
          />
          <NumberField
            name="price"
            label="Prix de vente"
            aside="€"
            value={form.price}
            placeholder={isSimulated ? undefined : "Dernier cours"}
            hint={isSimulated && "Marché simulé : ses prix ne servent pas à l'impôt."}
          />
          <FeeField value={form.feePercent} />
          <Submit pendingLabel="Calcul..." className="col-span-full">
            Calculer
          </Submit>
        </Form>
      </CardBody>
    </Card>
  );
}

function NothingHeld(): ReactElement {
  return (
    <Card>
      <EmptyState
        icon={HandCoins}
        title="Rien à vendre"
        action={<ButtonLink to="/dashboard/portfolio-data">Ajouter mes opérations</ButtonLink>}
      >
        L'impôt d'un retrait dépend de tout ce que vous détenez, et de ce que vous l'avez payé.
      </EmptyState>
    </Card>
  );
}
