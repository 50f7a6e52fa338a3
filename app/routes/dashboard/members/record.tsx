import type { ReactElement } from "react";
import { formatPercent, plural } from "~/copy/format";
import { SMALL_SAMPLE } from "~/domain/signals/record";
import type { MemberRecord } from "~/services/community/visibility.server";
import { Change } from "~/ui/change";

/** The win rate never comes without the expectancy and the size of the sample. */
export function RecordLine({
  open,
  closed,
  wins,
  expectancy,
  isSimulated,
}: MemberRecord): ReactElement {
  return (
    <p className="text-muted text-sm/6">
      {plural(closed, "idée close", "idées closes")}, {open} en cours.
      {closed > 0 && (
        <>
          {" "}
          Réussite : {formatPercent(wins / closed, { decimals: 0 })}. Espérance après frais :{" "}
          <Change fraction={expectancy} />.{closed < SMALL_SAMPLE && " Trop peu pour conclure."}
          {isSimulated && " Marché simulé."}
        </>
      )}
    </p>
  );
}
