import type { ReactElement } from "react";
import type { Point } from "~/content/site/copy-shapes";
import type { Offer } from "~/content/site/offers";
import { BILLING_PATH } from "~/domain/billing/paths";
import { useRootData } from "~/routes/root-data";
import { ButtonLink } from "~/ui/button";
import { Points } from "./points";

export function Offers({ offers, notes }: { offers: Offer[]; notes: Point[] }): ReactElement {
  return (
    <>
      <div className="grid gap-4 lg:grid-cols-3">
        {offers.map((offer) => (
          <OfferCard key={offer.name} {...offer} />
        ))}
      </div>
      <Points points={notes} className="site-columns mt-12" />
    </>
  );
}

function OfferCard({ name, price, description, highlighted, lines }: Offer): ReactElement {
  const isMember = Boolean(useRootData()?.viewer);
  return (
    <article data-highlighted={highlighted || undefined} className="site-offer">
      <div>
        <div className="flex items-center justify-between">
          <h3 className="font-semibold text-lg">{name}</h3>
          {highlighted && <p className="site-tag text-accent">Le plus populaire</p>}
        </div>
        <p className="site-point-text">{description}</p>
        <p className="my-6 text-muted text-sm">
          <span className="site-title mr-1 text-5xl text-ink">{price}</span> TTC par mois
        </p>
        <ButtonLink
          to={isMember ? BILLING_PATH : "/onboarding"}
          variant={highlighted ? "primary" : "secondary"}
          className="w-full"
        >
          {isMember ? `Choisir ${name}` : "Commencer l'essai gratuit"}
        </ButtonLink>
      </div>
      <ul className="site-ticks">
        {lines.map((label) => (
          <li key={label}>{label}</li>
        ))}
      </ul>
    </article>
  );
}
