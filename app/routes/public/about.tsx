import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { describeAbout } from "~/content/site/about";
import { loaderFor } from "~/http/loader.server";
import { pageMeta } from "~/ui/page-meta";
import { Invitation } from "./parts/invitation";
import { DemoLabel } from "./parts/marks";
import { PageIntro } from "./parts/page-intro";
import { Points } from "./parts/points";
import { Section } from "./parts/section";

export const meta = pageMeta({
  title: "À propos",
  description:
    "Pourquoi Vigie montre ses sources et ses calculs : la méthode d'un assistant de trading crypto que l'on peut contrôler.",
});

export const loader = loaderFor("anyone", ({ ctx }) => describeAbout(ctx.settings));

export default function AboutPage(): ReactElement {
  const { intro, statistics, label, method, principles } = useLoaderData<typeof loader>();
  return (
    <>
      <PageIntro {...intro} />
      <section aria-label="Statistiques" className="site-width">
        <DemoLabel text={label} />
        <dl className="site-cells site-figures mt-4 grid-cols-2 gap-px md:grid-cols-4 lg:[&_dd]:text-4xl">
          {Object.entries(statistics).map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </section>
      <Section heading={method}>
        <Points points={principles} className="site-columns" />
      </Section>
      <Invitation />
    </>
  );
}
