import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { formatDateTime } from "~/copy/format";
import { CHECK_STATE_NAMES, CHECK_TITLES, FINDINGS } from "~/copy/health";
import { type CheckState, worstState } from "~/domain/health/checks";
import { loaderFor } from "~/http/loader.server";
import { readStatus } from "~/services/health/read-status.server";
import { Badge, type BadgeTone } from "~/ui/badge";
import { pageMeta } from "~/ui/page-meta";
import { useTimeZone } from "../../root-data";
import { PageIntro } from "../parts/page-intro";
import { HistoryStrip } from "./history-strip";

export const handle = "static";

export const meta = pageMeta({
  title: "Statut",
  description: "L'état de Vigie en ce moment, et son historique mesuré.",
});

export const loader = loaderFor("anyone", ({ ctx, visit }) =>
  readStatus(ctx, { isDatabaseDown: visit.isDegraded }),
);

const HEADLINES = {
  ok: "Tout fonctionne",
  degraded: "Le service est perturbé",
  down: "Une panne est en cours",
  unknown: "Vérification incomplète",
};

const TONES: Record<CheckState, BadgeTone> = {
  ok: "success",
  degraded: "warning",
  down: "error",
  off: "neutral",
  unknown: "neutral",
};

export default function StatusPage(): ReactElement {
  const { nowMs, checks } = useLoaderData<typeof loader>();
  const timeZone = useTimeZone();
  return (
    <>
      <PageIntro
        eyebrow="Statut"
        title={HEADLINES[worstState(checks)]}
        lead={`Vérifié à l'ouverture de cette page : ${formatDateTime(nowMs, timeZone)} (${timeZone}).`}
      />
      <div className="site-width pb-24">
        <ul className="site-panel max-w-3xl divide-y">
          {checks.map(({ name, state, finding, history }) => (
            <li key={name} className="space-y-3 p-5 sm:px-8">
              <div>
                <div className="flex items-center justify-between gap-4">
                  <h2 className="font-medium">{CHECK_TITLES[name]}</h2>
                  <Badge tone={TONES[state]}>{CHECK_STATE_NAMES[state]}</Badge>
                </div>
                <p className="mt-1 text-muted text-sm">{FINDINGS[finding]}</p>
              </div>
              {history && history.minutes > 0 && <HistoryStrip {...history} />}
            </li>
          ))}
        </ul>
        <p className="mt-6 max-w-3xl text-faint text-sm/6">
          L'historique vient d'un relevé fait chaque minute par le site lui-même. Une minute sans
          relevé compte comme une panne. Un jour gris n'a pas été mesuré.
        </p>
      </div>
    </>
  );
}
