import { redirect } from "@remix-run/cloudflare";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { BILLING } from "~/copy/billing";
import { BILLING_PATH } from "~/domain/billing/paths";
import { actionFor, type FormArgs } from "~/http/action.server";
import { backWithToast, redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { openPortal, resumeSubscription } from "~/services/billing/manage.server";
import { readBilling } from "~/services/billing/read-billing.server";
import { startCheckout } from "~/services/billing/start-checkout.server";
import { Refusal } from "~/services/refusal";
import { pageMeta } from "~/ui/page-meta";
import { SettingsHeader } from "../header";
import { CurrentPlan } from "./current-plan";
import { InvoicesCard } from "./invoices-card";
import { Notices } from "./notices";
import { PlanCards } from "./plan-cards";
import { RequestsCard } from "./requests-card";

export const meta = pageMeta({ title: "Abonnement", isPrivate: true });

export const loader = loaderFor("member", ({ ctx, query }) => readBilling.fromText(ctx, query));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("member", {
  checkout: (args) => leaveFor(args, args.submit(startCheckout)),
  portal: (args) => leaveFor(args, args.submit(openPortal)),
  "change-plan": (args) => leaveFor(args, args.submit(openPortal)),
  "resume-subscription": (args) =>
    backWithToast(args, args.submit(resumeSubscription), BILLING.resumed),
});

async function leaveFor({ cookies }: FormArgs<"member">, url: Promise<string>): Promise<Response> {
  try {
    return redirect(await url, 303);
  } catch (error) {
    if (error instanceof Refusal) return redirectWithToast(cookies, BILLING_PATH, error.toToast());
    throw error;
  }
}

export default function BillingPage(): ReactElement {
  const billing = useLoaderData<typeof loader>();
  return (
    <>
      <SettingsHeader current="billing" />
      <Notices {...billing} />
      <CurrentPlan {...billing} />
      <PlanCards {...billing} />
      <InvoicesCard invoices={billing.invoices} />
      <RequestsCard requests={billing.requests} />
    </>
  );
}
