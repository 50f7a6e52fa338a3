import { redirect } from "@remix-run/cloudflare";
import { useLoaderData, useLocation } from "@remix-run/react";
import type { ReactElement } from "react";
import { actionFor } from "~/http/action.server";
import { loaderFor } from "~/http/loader.server";
import { createBacktestFromForm } from "~/services/backtests/create-from-form.server";
import { readBacktestChoices } from "~/services/backtests/read-choices.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { Notice } from "~/ui/notice";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";
import { RecipeFields } from "~/ui/strategies/recipe-fields";
import { SourceBanner } from "../../markets/source-banner";
import { NoPlanNotice } from "../notices";
import { BACK_TO_BACKTESTS, backtestPath } from "../paths";
import { ScopeFields } from "./scope-fields";

export const meta = pageMeta({ title: "Nouveau backtest", isPrivate: true });

export const loader = loaderFor("member", ({ ctx, query }) =>
  readBacktestChoices.fromText(ctx, query),
);

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("member", {
  async "create-backtest"({ ctx, fields }) {
    const { id } = await createBacktestFromForm(ctx, fields);
    return redirect(backtestPath(id));
  },
});

export default function NewBacktestPage(): ReactElement {
  const { hasPlan, symbols, sources, draft } = useLoaderData<typeof loader>();
  const { search } = useLocation();
  return (
    <div className="max-w-4xl space-y-6">
      <PageHeader title="Nouveau backtest" back={BACK_TO_BACKTESTS} />
      <SourceBanner sources={sources} />
      {!hasPlan && <NoPlanNotice />}
      {symbols.length === 0 && (
        <Notice>Aucun marché n'a encore d'historique. Revenez dans quelques minutes.</Notice>
      )}
      {hasPlan && symbols.length > 0 && (
        <Form key={search} name="create-backtest" className="space-y-6">
          <Card>
            <CardHeader
              title="Règles"
              description="Chaque décision se prend à la clôture d'une bougie et s'exécute à l'ouverture de la suivante."
            />
            <CardBody>
              <RecipeFields recipe={draft.recipe} />
            </CardBody>
          </Card>
          <Card>
            <CardHeader title="Marchés et période" />
            <CardBody className="grid gap-4 sm:grid-cols-2">
              <ScopeFields symbols={symbols} draft={draft} />
            </CardBody>
          </Card>
          <Submit pendingLabel="Calcul...">Lancer le backtest</Submit>
        </Form>
      )}
    </div>
  );
}
