import type { ReactElement } from "react";
import { formatAge, formatDateTime } from "~/copy/format";
import { toIsoTime } from "~/domain/iso-time";
import { useTimeZone } from "../../root-data";

export type DataAgeProps = { asOfMs: number; ageMs: number; isStale: boolean };

export function DataAge({ asOfMs, ageMs, isStale }: DataAgeProps): ReactElement {
  return (
    <time
      dateTime={toIsoTime(asOfMs)}
      title={formatDateTime(asOfMs, useTimeZone())}
      className={isStale ? "whitespace-nowrap text-warning" : "whitespace-nowrap"}
    >
      {isStale ? `Périmé, ${formatAge(ageMs)}` : formatAge(ageMs)}
    </time>
  );
}
