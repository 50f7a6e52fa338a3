import type { ReactElement, ReactNode } from "react";

type SectionProps = { title: string; lead?: string; children: ReactNode };

export function Section({ title, lead, children }: SectionProps): ReactElement {
  return (
    <div className="space-y-4">
      <h2 className="site-title text-2xl sm:text-3xl">{title}</h2>
      {lead && <p className="max-w-3xl pb-2 text-muted text-sm/6">{lead}</p>}
      {children}
    </div>
  );
}
