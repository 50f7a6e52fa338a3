import type { ReactElement } from "react";
import { formatDate, formatPercent, plural } from "~/copy/format";
import { HISTORY_DAYS, type History } from "~/domain/health/history";

export function HistoryStrip({ days, okShare, minutes }: History): ReactElement {
  const troubled = days.filter((day) => (day.okShare ?? 1) < 1);
  return (
    <div>
      <div
        role="img"
        aria-label={`Jours avec un incident : ${troubled.length}`}
        className="flex gap-0.5"
      >
        {days.map((day) => (
          <span
            key={day.dayMs}
            title={`${formatDate(day.dayMs, "UTC")} : ${describeShare(day.okShare)}`}
            className={`h-7 flex-1 rounded-xs ${colourOf(day.okShare)}`}
          />
        ))}
      </div>
      <p className="mt-2 text-faint text-xs tabular-nums">
        {HISTORY_DAYS} derniers jours : {describeShare(okShare)}, sur {plural(minutes, "minute")}.
      </p>
    </div>
  );
}

/** Rounded down, so that an incident never shows as 100 %. */
function describeShare(share: number | null): string {
  if (share === null) return "non mesuré";
  return `${formatPercent(Math.floor(share * 10_000) / 10_000, { decimals: 2 })} sans incident`;
}

function colourOf(share: number | null): string {
  if (share === null) return "bg-line";
  if (share === 1) return "bg-success";
  return share >= 0.99 ? "bg-warning" : "bg-danger";
}
