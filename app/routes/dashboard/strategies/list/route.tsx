import { Form, useLoaderData } from "@remix-run/react";
import { FlaskConical, Plus } from "lucide-react";
import type { ReactElement } from "react";
import { BACKTESTS } from "~/copy/backtests/messages";
import { isUnfinished } from "~/domain/backtests/spec";
import { loaderFor } from "~/http/loader.server";
import { browseBacktests } from "~/services/backtests/read.server";
import { hasFeature } from "~/services/policy.server";
import { Button, ButtonLink } from "~/ui/button";
import { Card, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { PageHeader } from "~/ui/page-header";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { Refresher } from "~/ui/refresher";
import { NoPlanNotice, PastWarning, SimulatedNotice } from "../notices";
import { STRATEGIES_PATH } from "../paths";
import { BacktestTable } from "./backtest-table";
import { StartingPoints } from "./starting-points";

export const meta = pageMeta({ title: "Stratégies", isPrivate: true });

export const loader = loaderFor("member", async ({ ctx, query }) => ({
  ...(await browseBacktests.fromText(ctx, query)),
  hasPlan: hasFeature(ctx.actor, "backtests"),
}));

export default function BacktestsPage(): ReactElement {
  const { items, page, hasNext, hasPlan } = useLoaderData<typeof loader>();
  const create = hasPlan && (
    <ButtonLink to={`${STRATEGIES_PATH}/new`}>
      <Plus />
      Nouveau backtest
    </ButtonLink>
  );
  return (
    <>
      <PageHeader
        title="Stratégies"
        description="Testez une idée sur l'historique, frais compris, et voyez jusqu'où le résultat mérite votre confiance."
        actions={create}
      />
      {!hasPlan && <NoPlanNotice />}
      {items.some(({ isSimulated }) => isSimulated) && <SimulatedNotice />}
      {items.some(({ status }) => isUnfinished(status)) && <Refresher />}
      <Card>
        {items.length === 0 ? (
          <EmptyState icon={FlaskConical} title="Aucun backtest">
            Partez de l'une de nos stratégies, écrivez vos propres conditions ou essayez des achats
            réguliers.
          </EmptyState>
        ) : (
          <Form action={`${STRATEGIES_PATH}/compare`} data-form="compare-backtests">
            <CardHeader
              title="Vos backtests"
              description={BACKTESTS.chooseCompared}
              actions={
                <Button variant="secondary" size="sm">
                  Comparer
                </Button>
              }
            />
            <BacktestTable backtests={items} />
          </Form>
        )}
        <PageLinks page={page} hasNext={hasNext} />
      </Card>
      {hasPlan && <StartingPoints />}
      <PastWarning />
    </>
  );
}
