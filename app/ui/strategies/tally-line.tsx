import type { ReactElement } from "react";
import { formatPercent, plural } from "~/copy/format";
import type { TradeTally } from "~/domain/bots/tally";
import { SMALL_SAMPLE } from "~/domain/signals/record";
import { Change } from "../change";

/** The win rate never comes without the expectancy after fees and the size of the sample. */
export function TallyLine({ count, wins, totalReturn }: TradeTally): ReactElement {
  if (count === 0) return <span>aucun trade clôturé</span>;
  return (
    <span>
      {plural(count, "trade")}
      {count < SMALL_SAMPLE && " (trop peu pour conclure)"}, espérance{" "}
      <Change fraction={totalReturn / count} /> après frais, réussite{" "}
      {formatPercent(wins / count, { decimals: 0 })}
    </span>
  );
}
