import type { ReactElement, ReactNode } from "react";

type PartProps = { tag: string; title: string; lead?: ReactNode; children: ReactNode };

export function Part({ tag, title, lead, children }: PartProps): ReactElement {
  return (
    <section id={tag} className="scroll-mt-24 space-y-4">
      <h2 className="site-title text-2xl sm:text-3xl">{title}</h2>
      {lead && <p className="max-w-3xl text-muted text-sm/6">{lead}</p>}
      {children}
    </section>
  );
}

export function Code({ children }: { children: string }): ReactElement {
  return (
    <pre className="wrap-anywhere whitespace-pre-wrap rounded-lg border bg-canvas p-3 text-xs/5">
      {children}
    </pre>
  );
}
