import type { ReactElement } from "react";
import { buttonClass } from "~/ui/button";

const SECTIONS = {
  actualites: "Actualités",
  "fear-greed": "Fear & Greed",
  mentions: "Mentions",
  transactions: "Transactions",
  sources: "Sources",
};

/** In a single column, the small cards come after a whole page of news. */
export function Shortcuts(): ReactElement {
  return (
    <nav aria-label="Sur cette page" className="flex flex-wrap gap-2 xl:hidden">
      {Object.entries(SECTIONS).map(([id, label]) => (
        <a key={id} href={`#${id}`} className={buttonClass({ variant: "secondary", size: "sm" })}>
          {label}
        </a>
      ))}
    </nav>
  );
}
