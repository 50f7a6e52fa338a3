import type { ReactElement } from "react";
import type { Landing } from "~/content/site/landing";
import { TICK_MS } from "~/domain/demo-counter";
import { ButtonLink } from "~/ui/button";
import { Drawing } from "~/ui/drawing";
import { Counter } from "../parts/counters";
import { DemoLabel } from "../parts/marks";
import { PointText } from "../parts/points";
import { Section } from "../parts/section";

export function Preview({ heading, cards, trial }: Landing["preview"]): ReactElement {
  return (
    <Section id="preview" heading={heading} aside={<DemoLabel />}>
      <ul className="site-cells sm:grid-cols-2 lg:grid-cols-3">
        {cards.map((card) => (
          <li key={card.title} className="flex flex-col">
            <Drawing figure={card.sketch} className="mb-8 w-full" />
            <PointText {...card} />
            {card.counter && (
              <dl className="site-readout">
                <Counter counter={card.counter} everyMs={TICK_MS.preview} />
              </dl>
            )}
          </li>
        ))}
      </ul>
      <p className="mt-8 flex flex-wrap items-center gap-x-5 gap-y-3 text-muted text-sm">
        <ButtonLink to="/onboarding" lang="en" size="lg" className="site-command max-sm:w-full">
          START YOUR FREE TRIAL
        </ButtonLink>
        {trial}
      </p>
    </Section>
  );
}
