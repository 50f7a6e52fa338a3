import type { ReactElement } from "react";
import { describeFailure } from "~/copy/intel/sources";
import { Age } from "~/routes/age";
import type { Tracker } from "~/services/intel/read-tracker.server";
import { Card, CardHeader } from "~/ui/card";
import { SourceBadge } from "~/ui/source-badge";

export function SourcesCard({ sources, nowMs }: Tracker): ReactElement {
  return (
    <Card id="sources">
      <CardHeader title="Sources" />
      <ul className="divide-y">
        {sources.map(({ id, name, state, succeededAtMs, failure }) => (
          <li key={id} className="flex items-center justify-between gap-3 px-4 py-2 sm:px-5">
            <div className="min-w-0">
              <p className="truncate text-sm">{name}</p>
              {failure && <p className="text-danger text-xs">{describeFailure(failure)}</p>}
              {succeededAtMs && (
                <p className="text-faint text-xs">
                  Dernier relevé <Age atMs={succeededAtMs} nowMs={nowMs} />
                </p>
              )}
            </div>
            <SourceBadge state={state} />
          </li>
        ))}
      </ul>
    </Card>
  );
}
