import type { ReactElement } from "react";
import { formatAge, formatDateTime } from "~/copy/format";
import { toIsoTime } from "~/domain/iso-time";
import { useTimeZone } from "./root-data";

export function Age({ atMs, nowMs }: { atMs: number; nowMs: number }): ReactElement {
  return (
    <time dateTime={toIsoTime(atMs)} title={formatDateTime(atMs, useTimeZone())}>
      {formatAge(nowMs - atMs)}
    </time>
  );
}
