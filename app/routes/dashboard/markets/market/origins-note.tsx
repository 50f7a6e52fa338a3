import type { ReactElement } from "react";
import { formatDateTime } from "~/copy/format";
import { SOURCE_NAMES } from "~/copy/markets";
import { useTimeZone } from "../../../root-data";
import type { StudyData } from "./study-data";

const MAX_SHOWN = 6;

/** For a series that comes from several sources, whose volumes cannot be compared. */
export function OriginsNote({ origins }: Pick<StudyData, "origins">): ReactElement | null {
  const timeZone = useTimeZone();
  if (origins.length < 2) return null;
  const stretches = origins
    .slice(-MAX_SHOWN)
    .map(
      ({ source, fromMs }) => `${SOURCE_NAMES[source]} dès le ${formatDateTime(fromMs, timeZone)}`,
    );
  return (
    <p className="text-faint text-xs/5">
      Origine des bougies : {stretches.join(", puis ")}. Les volumes de deux sources ne se comparent
      pas.
    </p>
  );
}
