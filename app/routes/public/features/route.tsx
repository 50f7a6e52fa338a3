import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { TRACKER_COUNTERS } from "~/content/site/counters";
import { FEATURE_GROUPS } from "~/content/site/feature-groups";
import { INTEL_PANELS, SCAN_SUMMARY } from "~/content/site/sample-intel";
import { underBrand } from "~/domain/brand";
import { loaderFor } from "~/http/loader.server";
import { Drawing } from "~/ui/drawing";
import { pageMeta } from "~/ui/page-meta";
import { Invitation } from "../parts/invitation";
import { PageIntro } from "../parts/page-intro";
import { Points } from "../parts/points";
import { TrackerDemo } from "./tracker-demo";

export const meta = pageMeta({
  title: "Fonctionnalités",
  description:
    "Indicateurs, niveaux et lecture du marché en français : ce que Vigie fait aujourd'hui, ce qui arrive, et une démonstration de l'Intel Tracker.",
});

export const loader = loaderFor("anyone", ({ ctx: { settings } }) => ({
  groups: underBrand(settings.brand, FEATURE_GROUPS),
  demo: {
    counters: settings.figures.measured ? [] : TRACKER_COUNTERS,
    panels: INTEL_PANELS,
    summary: SCAN_SUMMARY,
  },
}));

export default function FeaturesPage(): ReactElement {
  const { groups, demo } = useLoaderData<typeof loader>();
  return (
    <>
      <PageIntro
        eyebrow="Fonctionnalités"
        title="Tout ce qu'il faut pour décider à froid"
        lead="Observer le marché, mesurer le risque, tenir ses comptes. Chaque outil montre ses sources et ses calculs."
      />
      <div className="site-width grid gap-12">
        {groups.map(({ title, text, sketch, features }) => (
          <section key={title} className="grid gap-x-14 gap-y-5 lg:grid-cols-[18rem_1fr]">
            <div className="lg:pt-6">
              <h2 className="site-title text-2xl">{title}</h2>
              <p className="site-point-text">{text}</p>
              {sketch && <Drawing figure={sketch} className="mt-10 w-full max-lg:hidden" />}
            </div>
            <Points points={features} className="site-cells sm:grid-cols-2" />
          </section>
        ))}
      </div>
      <TrackerDemo {...demo} />
      <Invitation />
    </>
  );
}
