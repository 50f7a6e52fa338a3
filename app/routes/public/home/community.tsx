import { ChartPie, Crosshair, Radar, Shield } from "lucide-react";
import type { ReactElement } from "react";
import type { Specialist } from "~/content/site/community";
import type { Landing } from "~/content/site/landing";
import { TICK_MS } from "~/domain/demo-counter";
import { ButtonLink } from "~/ui/button";
import { Counters } from "../parts/counters";
import { DemoLabel } from "../parts/marks";
import { Points, PointText } from "../parts/points";
import { Section } from "../parts/section";

const ICONS = { analyst: ChartPie, signals: Crosshair, guardian: Shield, hunter: Radar };

export function Community(community: Landing["community"]): ReactElement {
  const { heading, benefits, counters, label, specialists } = community;
  return (
    <Section id="community" heading={heading}>
      <div className="grid gap-4 lg:grid-cols-3">
        <Points points={benefits} className="site-cells sm:grid-cols-2 lg:col-span-2" />
        <div className="site-panel site-lit grid content-between gap-6 p-6 sm:p-7">
          <DemoLabel text={label} />
          <Counters counters={counters} everyMs={TICK_MS.community} className="grid-cols-2" />
          <ButtonLink to="/dashboard/members" variant="secondary">
            <span lang="en">Join Discord</span>
          </ButtonLink>
        </div>
      </div>
      <h2 className="site-title mt-16 text-2xl sm:mt-20 sm:text-3xl">
        Quatre spécialistes IA à vos côtés
      </h2>
      <ul className="mt-10 grid gap-x-8 gap-y-10 sm:grid-cols-2 lg:grid-cols-4">
        {specialists.map((specialist) => (
          <SpecialistCard key={specialist.id} {...specialist} />
        ))}
      </ul>
    </Section>
  );
}

function SpecialistCard(specialist: Specialist): ReactElement {
  const Icon = ICONS[specialist.id];
  return (
    <li className="flex gap-4 lg:flex-col">
      <Icon strokeWidth={1.5} className="site-emblem" />
      <div>
        <PointText {...specialist} />
      </div>
    </li>
  );
}
