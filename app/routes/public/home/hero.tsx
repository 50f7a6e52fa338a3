import type { ReactElement } from "react";
import type { Landing } from "~/content/site/landing";
import { TICK_MS } from "~/domain/demo-counter";
import { ButtonLink } from "~/ui/button";
import { DemoButton } from "../../demo-button";
import { Counters } from "../parts/counters";
import { DemoLabel } from "../parts/marks";

const WATCH_DEMO = {
  lang: "en",
  size: "lg",
  variant: "secondary",
  className: "site-command",
  children: "WATCH DEMO",
} as const;

type HeroProps = Landing["hero"] & { hasDemo: boolean };

export function Hero({ lead, counters, label, hasDemo }: HeroProps): ReactElement {
  return (
    <div className="pt-10 pb-12 sm:pt-16">
      <h1 className="site-title text-[clamp(2.25rem,10.4vw,5.25rem)]/[1.02]">
        Le trading crypto <span className="block text-accent">qui se vérifie.</span>
      </h1>
      <p className="site-lead mt-6">{lead}</p>
      <div className="mt-8 flex flex-wrap items-end justify-between gap-10 lg:mt-0">
        <div className="flex gap-3 max-sm:w-full max-sm:flex-col lg:mt-8">
          <ButtonLink to="/dashboard/ai-agent" size="lg" className="site-command">
            <span lang="en">LAUNCH AI AGENT</span>
          </ButtonLink>
          {hasDemo ? (
            <DemoButton {...WATCH_DEMO} />
          ) : (
            <ButtonLink to="/features#demo" {...WATCH_DEMO} />
          )}
        </div>
        <div className="grid gap-3 max-sm:w-full">
          <DemoLabel text={label} />
          <Counters counters={counters} everyMs={TICK_MS.hero} className="grid-cols-3 sm:w-108" />
        </div>
      </div>
    </div>
  );
}
