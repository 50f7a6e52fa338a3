import type { ReactElement } from "react";
import type { Heading } from "~/content/site/copy-shapes";

/** Opens every public page but the landing page. */
export function PageIntro({ eyebrow, title, lead }: Heading): ReactElement {
  return (
    <div className="site-width site-glow pt-14 pb-12 sm:pt-24 sm:pb-16">
      <p className="site-eyebrow">{eyebrow}</p>
      <h1 className="site-title mt-4 max-w-3xl text-4xl/[1.08] sm:text-6xl/[1.05]">{title}</h1>
      <p className="site-lead mt-6">{lead}</p>
    </div>
  );
}
