import type { ReactElement } from "react";

/** The id of the page's `<main>`. */
export const MAIN_ID = "contenu";

export function SkipLink(): ReactElement {
  return (
    <a
      href={`#${MAIN_ID}`}
      className="fixed top-2 left-2 z-50 rounded-lg bg-accent px-4 py-2.5 font-medium text-on-accent text-sm not-focus:-translate-y-20"
    >
      Aller au contenu
    </a>
  );
}
