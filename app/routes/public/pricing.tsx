import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { compareOffers } from "~/content/site/comparison";
import { describeOffers, describePricingNotes, PRICING_HEADING } from "~/content/site/offers";
import { TRIAL } from "~/domain/plans";
import { loaderFor } from "~/http/loader.server";
import { pageMeta } from "~/ui/page-meta";
import { ComparisonTable } from "./parts/comparison";
import { Offers } from "./parts/offers";
import { PageIntro } from "./parts/page-intro";

export const meta = pageMeta({
  title: "Tarifs",
  description: `Trois offres mensuelles sans engagement, TVA comprise. Essayez Vigie pendant ${TRIAL.days} jours, sans carte bancaire.`,
});

export const loader = loaderFor("anyone", ({ ctx: { settings } }) => ({
  heading: PRICING_HEADING,
  offers: describeOffers(settings.support),
  notes: describePricingNotes(settings.support),
  comparison: compareOffers(settings.support),
}));

export default function PricingPage(): ReactElement {
  const { heading, offers, notes, comparison } = useLoaderData<typeof loader>();
  return (
    <>
      <PageIntro {...heading} />
      <section id="pricing" className="site-width mb-24">
        <h2 className="sr-only">Nos offres</h2>
        <Offers offers={offers} notes={notes} />
      </section>
      <ComparisonTable {...comparison} />
    </>
  );
}
