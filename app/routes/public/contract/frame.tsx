import type { ReactElement, ReactNode } from "react";

type FrameProps = { title: string; lead: string; children: ReactNode };

export function ContractFrame({ title, lead, children }: FrameProps): ReactElement {
  return (
    <div className="site-width site-glow grid items-start gap-x-16 gap-y-10 pt-14 pb-24 sm:pt-24 lg:grid-cols-2">
      <div>
        <p className="site-eyebrow">Abonnement</p>
        <h1 className="site-title mt-4 text-4xl/[1.08] sm:text-5xl/[1.05]">{title}</h1>
        <p className="site-lead mt-6">{lead}</p>
      </div>
      <div className="site-panel min-w-0 space-y-5 p-5 sm:p-8">{children}</div>
    </div>
  );
}

export function Lines({ lines }: { lines: [label: string, text: string][] }): ReactElement {
  return (
    <dl className="space-y-3 text-sm">
      {lines.map(([label, text]) => (
        <div key={label} className="grid gap-x-4 sm:grid-cols-[8rem_1fr]">
          <dt className="text-muted">{label}</dt>
          <dd className="wrap-anywhere">{text}</dd>
        </div>
      ))}
    </dl>
  );
}
