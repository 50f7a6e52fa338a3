import type { ReactElement } from "react";
import type { IntelPanel } from "~/content/site/sample-intel";
import { type DemoCounter, TICK_MS } from "~/domain/demo-counter";
import { Badge } from "~/ui/badge";
import { Counters } from "../parts/counters";
import { DemoLabel } from "../parts/marks";
import { Section } from "../parts/section";
import { FullScan } from "./full-scan";

export type TrackerDemoProps = { counters: DemoCounter[]; panels: IntelPanel[]; summary: string };

const HEADING = {
  eyebrow: "Démonstration",
  title: "Intel Tracker",
  lead: "Marchés, actualités et réseaux sur un seul écran. Les cours, les titres et les chiffres de cet aperçu sont fictifs.",
};

export function TrackerDemo({ counters, panels, summary }: TrackerDemoProps): ReactElement {
  return (
    <Section id="demo" heading={HEADING}>
      <div className="site-panel site-window">
        <div className="flex flex-wrap-reverse items-end justify-between gap-4 p-5 sm:p-7">
          <Counters counters={counters} everyMs={TICK_MS.tracker} className="w-lg grid-cols-3" />
          <DemoLabel />
        </div>
        <FullScan summary={summary} />
        <div className="grid md:grid-cols-2">
          {panels.map((panel) => (
            <Panel key={panel.title} {...panel} />
          ))}
        </div>
      </div>
    </Section>
  );
}

function Panel({ title, rows }: IntelPanel): ReactElement {
  return (
    <div className="border-t px-5 pt-6 pb-3 sm:px-7 md:even:border-l">
      <h3 className="site-eyebrow">{title}</h3>
      <ul className="mt-2 divide-y text-sm">
        {rows.map((row) => (
          <li
            key={row.title}
            className="grid grid-cols-[1fr_auto] items-baseline gap-x-4 gap-y-1 py-3"
          >
            <p className="font-medium">{row.title}</p>
            <p className="text-right tabular-nums">{row.value}</p>
            <p className="text-faint text-xs">{row.detail}</p>
            <Badge tone={row.tone} className="justify-self-end">
              {row.tag}
            </Badge>
          </li>
        ))}
      </ul>
    </div>
  );
}
