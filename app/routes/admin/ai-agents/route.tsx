import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { ADMIN } from "~/copy/admin";
import { actionFor } from "~/http/action.server";
import { backWithToast, redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { allowHoldings, updateBudget } from "~/services/specialists/change-settings.server";
import { readAgentOverview } from "~/services/specialists/overview.server";
import { testConnection } from "~/services/specialists/test-connection.server";
import { Badge } from "~/ui/badge";
import { Card } from "~/ui/card";
import { ActionButton } from "~/ui/forms/action-button";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";
import { Switch } from "../switch";
import { BudgetCard } from "./budget-card";
import { ConnectionCard } from "./connection-card";
import { SpecialistTable } from "./specialist-table";
import { Usage } from "./usage";

export const meta = pageMeta({ title: "Agents IA", isPrivate: true });

export const loader = loaderFor("admin", ({ ctx }) => readAgentOverview(ctx, {}));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("admin", {
  "test-model": async ({ submit }) => ({ notice: await submit(testConnection) }),
  "allow-holdings": (args) => backWithToast(args, args.submit(allowHoldings), ADMIN.settingsSaved),
  async "model-budget"({ submit, cookies }) {
    await submit(updateBudget);
    return redirectWithToast(cookies, "/admin/ai-agents", ADMIN.settingsSaved);
  },
});

export default function AgentsPage(): ReactElement {
  const overview = useLoaderData<typeof loader>();
  const { host, defaultModel, readsHoldings } = overview;
  return (
    <>
      <PageHeader
        title="Agents IA"
        description="Les spécialistes, leur modèle et ce qu'il coûte. Les conversations des membres ne sont pas visibles de l'équipe."
      />
      <SpecialistTable specialists={overview.specialists} defaultModel={defaultModel} />
      <Usage {...overview} />
      <div className="grid gap-4 lg:grid-cols-2">
        <ConnectionCard host={host} model={defaultModel} />
        <BudgetCard budget={overview.budget} />
      </div>
      <Card>
        <Switch
          title="Lecture des portefeuilles"
          state={
            <Badge tone={readsHoldings ? "success" : "neutral"}>
              {readsHoldings ? "Permise" : "Coupée"}
            </Badge>
          }
          text="L'agent commente alors les avoirs, le risque et l'impôt de chaque membre, avec ou sans modèle de langage. Un conseil personnalisé peut demander un agrément MiCA : vérifiez-le avant de la permettre. Un modèle ne reçoit ces données qu'avec l'accord du membre."
        >
          <ActionButton name="allow-holdings" fields={readsHoldings ? {} : { is_on: "on" }}>
            {readsHoldings ? "Couper la lecture" : "Permettre la lecture"}
          </ActionButton>
        </Switch>
      </Card>
    </>
  );
}
