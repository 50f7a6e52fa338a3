import type { ReactElement } from "react";
import { plural } from "~/copy/format";
import { describeShortfall, describeUnanswered } from "~/copy/tax/doubts";
import { type Doubts, isProvisional } from "~/domain/tax/report";
import { Notice } from "~/ui/notice";
import { TextLink } from "~/ui/text-link";

const SHORTFALLS_SHOWN = 5;

type DoubtsNoticeProps = { doubts: Doubts; title: string };

export function DoubtsNotice({ doubts, title }: DoubtsNoticeProps): ReactElement | null {
  if (!isProvisional(doubts)) return null;
  const { unanswered, shortfalls } = doubts;
  const others = shortfalls.length - SHORTFALLS_SHOWN;
  return (
    <Notice tone="warning" title={title}>
      <ul className="space-y-1">
        {unanswered > 0 && (
          <li>
            {describeUnanswered(unanswered)}{" "}
            <TextLink to="/dashboard/portfolio-data/transfers" className="print:hidden">
              Répondre
            </TextLink>
          </li>
        )}
        {shortfalls.slice(0, SHORTFALLS_SHOWN).map((shortfall) => (
          <li key={shortfall.asset}>{describeShortfall(shortfall)}</li>
        ))}
        {others > 0 && <li>De même pour {plural(others, "autre actif", "autres actifs")}.</li>}
      </ul>
    </Notice>
  );
}
