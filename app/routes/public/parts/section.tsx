import type { ReactElement, ReactNode } from "react";
import type { Heading } from "~/content/site/copy-shapes";

export type SectionProps = {
  id?: string;
  heading: Heading;
  aside?: ReactNode;
  children: ReactNode;
};

export function Section({ id, heading, aside, children }: SectionProps): ReactElement {
  return (
    <section id={id} className="site-width my-24 sm:my-36">
      <div className="mb-10 flex flex-wrap items-end justify-between gap-6 sm:mb-12">
        <div>
          <p className="site-eyebrow">{heading.eyebrow}</p>
          <h2 className="site-title mt-4 text-3xl/[1.12] sm:text-5xl/[1.08]">{heading.title}</h2>
          <p className="site-lead mt-4">{heading.lead}</p>
        </div>
        {aside}
      </div>
      {children}
    </section>
  );
}
