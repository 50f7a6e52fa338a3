import { useLocation } from "@remix-run/react";
import { Radar } from "lucide-react";
import type { ReactElement } from "react";
import { plural } from "~/copy/format";
import { describeFailure, describeFinding } from "~/copy/intel/sources";
import { Age } from "~/routes/age";
import type { Tracker } from "~/services/intel/read-tracker.server";
import type { Scan } from "~/services/intel/scan.server";
import type { SourceStatus } from "~/services/intel/sources.server";
import { ButtonLink } from "~/ui/button";
import { Card, CardHeader } from "~/ui/card";
import { ActionButton } from "~/ui/forms/action-button";
import { useHydrated } from "~/ui/use-hydrated";

export function ScanButton({ isScanning }: { isScanning: boolean }): ReactElement {
  return (
    <ActionButton name="full-scan" variant="primary" size="md" disabled={isScanning}>
      <Radar className={isScanning ? "animate-spin" : undefined} />
      {isScanning ? "Scanning..." : "Full Scan"}
    </ActionButton>
  );
}

export function ScanReport({ scan, sources, nowMs }: Tracker & { scan: Scan }): ReactElement {
  const asked = sources.filter(({ id }) => id in scan.found);
  const answered = asked.filter(({ id }) => scan.found[id] !== null).length;
  const closed = new URLSearchParams(useLocation().search);
  closed.delete("scan");
  const hydrated = useHydrated();
  return (
    <Card aria-label="Full Scan">
      {scan.isRunning && !hydrated && (
        <noscript>
          <meta httpEquiv="refresh" content="2" />
        </noscript>
      )}
      <CardHeader
        title={scan.isRunning ? "Scan en cours" : "Scan terminé"}
        description={
          <span role="status">
            {plural(answered, "source interrogée", "sources interrogées")} sur {asked.length}, lancé{" "}
            <Age atMs={scan.startedAtMs} nowMs={nowMs} />
          </span>
        }
        actions={
          <ButtonLink to={`?${closed}`} variant="secondary" size="sm">
            Fermer
          </ButtonLink>
        }
      />
      {scan.isRunning && (
        <progress
          aria-label="Sources interrogées"
          value={answered}
          max={asked.length}
          className="block h-0.5 w-full appearance-none bg-transparent [&::-moz-progress-bar]:bg-accent [&::-webkit-progress-bar]:bg-transparent [&::-webkit-progress-value]:bg-accent"
        />
      )}
      <dl className="grid grid-cols-2 gap-x-6 gap-y-3 p-4 text-sm sm:p-5 lg:grid-cols-4">
        {asked.map((source) => (
          <div key={source.id} className="min-w-0">
            <dt className="truncate text-faint text-xs">{source.name}</dt>
            <Outcome source={source} scan={scan} />
          </div>
        ))}
      </dl>
    </Card>
  );
}

function Outcome({ source, scan }: { source: SourceStatus; scan: Scan }): ReactElement {
  const found = scan.found[source.id] ?? null;
  if (found === null) {
    return <dd className="text-muted">{scan.isRunning ? "En cours…" : "Sans réponse"}</dd>;
  }
  if (source.failure) return <dd className="text-danger">{describeFailure(source.failure)}</dd>;
  return (
    <dd className={found > 0 ? "font-medium" : "text-muted"}>
      {describeFinding(source.topic, found)}
    </dd>
  );
}
