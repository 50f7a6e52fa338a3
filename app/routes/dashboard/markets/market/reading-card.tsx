import type { ReactElement } from "react";
import { formatDateTime, formatPrice } from "~/copy/format";
import { SOURCE_NAMES } from "~/copy/markets";
import { READING_NOTICE, writeReading } from "~/copy/reading";
import { Badge } from "~/ui/badge";
import { Card, CardHeader } from "~/ui/card";
import { useTimeZone } from "../../../root-data";
import { DataAge } from "../data-age";
import type { StudyData } from "./study-data";

export function ReadingCard({ study, quote }: { study: StudyData; quote: string }): ReactElement {
  const { analysis, source, ageMs, isStale } = study;
  const { headline, points, caveats } = writeReading(analysis, quote);
  const closedAt = formatDateTime(analysis.asOfMs, useTimeZone());
  return (
    <Card>
      <CardHeader
        title={headline}
        description={
          <>
            À la clôture du {closedAt} : {formatPrice(analysis.close, quote)} ·{" "}
            <DataAge asOfMs={analysis.asOfMs} ageMs={ageMs} isStale={isStale} /> ·{" "}
            {SOURCE_NAMES[source]}
          </>
        }
      />
      <dl className="divide-y">
        {points.map(({ label, verdict, text }) => (
          <div key={label} className="px-4 py-3.5 sm:px-5">
            <dt className="flex items-center gap-2 font-medium text-sm">
              {label} <Badge>{verdict}</Badge>
            </dt>
            <dd className="mt-1 text-muted text-sm/6">{text}</dd>
          </div>
        ))}
      </dl>
      <p className="border-t px-4 py-3 text-faint text-xs/5 sm:px-5">
        {[...caveats, READING_NOTICE].join(" ")}
      </p>
    </Card>
  );
}
