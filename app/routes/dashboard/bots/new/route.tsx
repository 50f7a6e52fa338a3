import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { BOTS, BOTS_PATH } from "~/copy/bots/messages";
import { formatNumber } from "~/copy/format";
import { TIMEFRAME_NAMES } from "~/copy/markets";
import { CAPITAL } from "~/domain/bots/bot";
import { actionFor } from "~/http/action.server";
import { redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { createBot } from "~/services/bots/create.server";
import { readBotChoices } from "~/services/bots/read-choices.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { SelectField } from "~/ui/forms/choice-fields";
import { Field } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { optionsOf } from "~/ui/forms/options";
import { Submit } from "~/ui/forms/submit";
import { Notice } from "~/ui/notice";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";
import { PlansLink } from "~/ui/plans-link";
import { SourceBanner } from "../../markets/source-banner";
import { ModeChoice, StrategyChoice } from "./choices";

export const meta = pageMeta({ title: "Nouveau bot", isPrivate: true });

export const loader = loaderFor("member", ({ ctx }) => readBotChoices(ctx, {}));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("member", {
  async "create-bot"({ submit, cookies }) {
    const { botId } = await submit(createBot);
    return redirectWithToast(cookies, `${BOTS_PATH}/${botId}`, BOTS.created);
  },
});

export default function NewBotPage(): ReactElement {
  const { strategies, symbols, sources, modes, planNeeded } = useLoaderData<typeof loader>();
  return (
    <div className="max-w-4xl space-y-6">
      <PageHeader
        title="Nouveau bot"
        description="Pour vos propres règles, lancez d'abord un backtest : son résultat devient un bot en un clic."
        back={{ to: BOTS_PATH, label: "Bots fictifs" }}
      />
      <SourceBanner sources={sources} />
      {planNeeded ? (
        <Notice tone="warning">
          {planNeeded} <PlansLink />
        </Notice>
      ) : (
        <Form name="create-bot" className="space-y-6">
          <AccountCard symbols={symbols} />
          <ModeChoice modes={modes} />
          <StrategyChoice strategies={strategies} />
          <p className="text-faint text-xs/5">{BOTS.paper}</p>
          <Submit>Lancer le bot</Submit>
        </Form>
      )}
    </div>
  );
}

function AccountCard({ symbols }: { symbols: string[] }): ReactElement {
  return (
    <Card>
      <CardHeader
        title="Compte fictif"
        description="La première décision vient à la clôture de la bougie en cours."
      />
      <CardBody className="grid gap-4 sm:grid-cols-2">
        <SelectField
          name="symbol"
          label="Marché"
          options={symbols.map((symbol) => ({ value: symbol, label: symbol }))}
          defaultValue={symbols.find((symbol) => symbol.startsWith("BTC-"))}
        />
        <SelectField
          name="timeframe"
          label="Bougies"
          options={optionsOf(TIMEFRAME_NAMES)}
          defaultValue="4h"
        />
        <Field
          name="capital"
          label="Capital fictif"
          hint="Dans la devise de cotation du marché."
          inputMode="decimal"
          defaultValue={formatNumber(CAPITAL.usual)}
        />
        <Field
          name="name"
          label="Nom"
          hint="Par défaut, celui de la stratégie."
          autoComplete="off"
        />
      </CardBody>
    </Card>
  );
}
