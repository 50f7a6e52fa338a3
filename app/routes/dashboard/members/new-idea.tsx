import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { formatPrice, plural } from "~/copy/format";
import { SIDE_LABELS } from "~/copy/signals";
import { IDEA_DAYS } from "~/domain/community/idea";
import { SIDES } from "~/domain/engine/state";
import { actionFor } from "~/http/action.server";
import { redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { postIdea, prepareIdea } from "~/services/community/post-idea.server";
import { Card, CardBody } from "~/ui/card";
import { SelectField } from "~/ui/forms/choice-fields";
import { Field, TextareaField } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { Notice } from "~/ui/notice";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";
import { TextLink } from "~/ui/text-link";
import { SourceBanner } from "../markets/source-banner";

export const meta = pageMeta({ title: "Publier une idée", isPrivate: true });

export const loader = loaderFor("member", ({ ctx }) => prepareIdea(ctx, {}));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("member", {
  async "post-idea"({ submit, cookies }) {
    await submit(postIdea);
    return redirectWithToast(cookies, "/dashboard/members", "Idée publiée");
  },
});

export default function NewIdeaPage(): ReactElement {
  const { markets, hasJoined } = useLoaderData<typeof loader>();
  return (
    <div className="max-w-3xl space-y-6">
      <PageHeader
        back={{ to: "/dashboard/members", label: "Membres" }}
        title="Publier une idée"
        description="L'entrée se fait à l'ouverture de l'heure suivante. Une fois publiés, les niveaux ne changent plus et le résultat entre dans votre bilan."
      />
      {markets.some(({ isSimulated }) => isSimulated) && <SourceBanner sources={["simulation"]} />}
      {!hasJoined && (
        <Notice>
          <TextLink to="/dashboard/members/me">Choisissez un pseudonyme</TextLink> avant de publier.
        </Notice>
      )}
      {markets.length === 0 && (
        <Notice tone="warning">
          Aucun marché ne reçoit de bougies horaires en ce moment : une idée ne pourrait pas être
          évaluée.
        </Notice>
      )}
      {hasJoined && markets.length > 0 && <IdeaForm markets={markets} />}
    </div>
  );
}

function IdeaForm({ markets }: { markets: { symbol: string; price: number }[] }): ReactElement {
  const options = markets.map(({ symbol, price }) => ({
    value: symbol,
    label: `${symbol} · ${formatPrice(price)}`,
  }));
  return (
    <Card>
      <CardBody>
        <Form name="post-idea" className="grid gap-4 sm:grid-cols-2">
          <SelectField
            name="symbol"
            label="Marché et dernier cours"
            options={options}
            defaultValue={markets.find(({ symbol }) => symbol.startsWith("BTC-"))?.symbol}
          />
          <SelectField
            name="side"
            label="Sens"
            options={SIDES.map((value) => ({ value, label: SIDE_LABELS[value] }))}
          />
          <Field name="stop" label="Stop" inputMode="decimal" autoComplete="off" required />
          <Field name="target" label="Objectif" inputMode="decimal" autoComplete="off" required />
          <SelectField
            name="days"
            label="Durée maximale"
            defaultValue="7"
            options={IDEA_DAYS.map((days) => ({
              value: String(days),
              label: plural(days, "jour"),
            }))}
          />
          <TextareaField
            name="body"
            label="Vos raisons"
            rows={6}
            className="col-span-full"
            required
          />
          <Submit className="justify-self-start">Publier</Submit>
        </Form>
      </CardBody>
    </Card>
  );
}
