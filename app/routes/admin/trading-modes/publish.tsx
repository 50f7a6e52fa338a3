import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { PUBLISHING } from "~/copy/bots/messages";
import { presetRecipe } from "~/domain/strategies/recipe";
import { actionFor } from "~/http/action.server";
import { redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { readRecipeForm } from "~/services/strategies/read-recipe-form";
import { publishStrategy } from "~/services/trading-modes/publish.server";
import { readLatestVersion } from "~/services/trading-modes/read.server";
import { Card, CardBody } from "~/ui/card";
import { Field } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";
import { RecipeFields } from "~/ui/strategies/recipe-fields";

export const meta = pageMeta({ title: "Publier une stratégie", isPrivate: true });

export const loader = loaderFor("admin", async ({ ctx, query }) => {
  const latest = await readLatestVersion.fromText(ctx, query);
  return { latest, recipe: latest?.recipe ?? presetRecipe("sma-cross") };
});

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("admin", {
  async "publish-strategy"({ submit, fields, cookies }) {
    await submit(publishStrategy, { recipe: readRecipeForm(fields) });
    return redirectWithToast(cookies, "/admin/trading-modes", PUBLISHING.published);
  },
});

export default function PublishPage(): ReactElement {
  const { latest, recipe } = useLoaderData<typeof loader>();
  const version = latest?.version ?? 0;
  const hidden = { based_on: String(version), strategy_id: latest?.strategyId ?? "" };
  return (
    <div className="max-w-3xl space-y-6">
      <PageHeader
        title={latest ? `Modifier « ${latest.name} »` : "Nouvelle stratégie"}
        description="Une version publiée ne change plus. Elle sert aux nouveaux bots, et ne touche pas aux signaux."
        back={{ to: "/admin/trading-modes", label: "Modes de trading" }}
      />
      <Form name="publish-strategy" hidden={hidden} className="space-y-6">
        <Card>
          <CardBody className="space-y-5">
            <Field name="name" label="Nom" autoComplete="off" defaultValue={latest?.name} />
            <Field
              name="summary"
              label="Idée, en une phrase"
              autoComplete="off"
              defaultValue={latest?.summary}
            />
            <RecipeFields recipe={recipe} />
          </CardBody>
        </Card>
        <Submit>Publier la version {version + 1}</Submit>
      </Form>
    </div>
  );
}
