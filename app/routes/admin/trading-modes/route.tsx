import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { ADMIN } from "~/copy/admin";
import { PUBLISHING } from "~/copy/bots/messages";
import { MODES, type Mode } from "~/domain/bots/modes";
import { actionFor, type FormArgs } from "~/http/action.server";
import { backWithToast, redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import {
  allowOrderWebhooks,
  stopEveryBot,
  updateMode,
} from "~/services/trading-modes/change-settings.server";
import { offerStrategy } from "~/services/trading-modes/publish.server";
import { readTradingModes } from "~/services/trading-modes/read.server";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";
import { ModeCard } from "./mode-card";
import { StrategiesCard } from "./strategies-card";
import { Switches } from "./switches";

export const meta = pageMeta({ title: "Modes de trading", isPrivate: true });

export const loader = loaderFor("admin", ({ ctx }) => readTradingModes(ctx, {}));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("admin", {
  "stop-bots": (args) => backWithToast(args, args.submit(stopEveryBot), ADMIN.settingsSaved),
  "allow-webhooks": (args) =>
    backWithToast(args, args.submit(allowOrderWebhooks), ADMIN.settingsSaved),
  "prudent-mode": (args) => saveMode(args, "prudent"),
  "balanced-mode": (args) => saveMode(args, "balanced"),
  "dynamic-mode": (args) => saveMode(args, "dynamic"),
  "offer-strategy": (args) =>
    backWithToast(
      args,
      args.submit(offerStrategy),
      args.fields.isOn ? PUBLISHING.restored : PUBLISHING.withdrawn,
    ),
});

async function saveMode({ submit, cookies }: FormArgs<"admin">, mode: Mode): Promise<Response> {
  await submit(updateMode, { mode });
  return redirectWithToast(cookies, "/admin/trading-modes", ADMIN.settingsSaved);
}

export default function TradingModesPage(): ReactElement {
  const { modes, botCounts, versions, ...switches } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title="Modes de trading"
        description="Les limites d'un mode s'imposent à ses bots dès leur prochaine bougie. Chaque changement entre au journal de sécurité."
      />
      <Switches {...switches} />
      <div className="grid gap-4 lg:grid-cols-3">
        {MODES.map((mode) => (
          <ModeCard
            key={mode}
            mode={mode}
            limits={modes[mode]}
            botCount={botCounts.find((row) => row.mode === mode)?.count ?? 0}
          />
        ))}
      </div>
      <StrategiesCard versions={versions} />
    </>
  );
}
