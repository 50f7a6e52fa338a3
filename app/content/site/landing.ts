import { underBrand } from "~/domain/brand";
import { TRIAL } from "~/domain/plans";
import type { Settings } from "~/domain/settings";
import { BENEFITS, SPECIALISTS } from "./community";
import type { Heading, Point } from "./copy-shapes";
import { COMMUNITY_COUNTERS, HERO_COUNTERS } from "./counters";
import { describeMeasured } from "./measured";
import { describeOffers, describePricingNotes, type Offer, PRICING_HEADING } from "./offers";
import { PREVIEW_CARDS } from "./preview";
import { PRINCIPLES } from "./principles";
import { SAMPLE_TRADES } from "./sample-trades";

/** Reaches the page through its loader, which keeps the text out of the JavaScript. */
const LANDING = {
  hero: {
    lead: "Vigie surveille les marchés jour et nuit, calcule tendances et niveaux, puis vous les explique en français, chiffres à l'appui.",
    counters: HERO_COUNTERS,
  },
  principles: PRINCIPLES,
  preview: {
    heading: {
      eyebrow: "La plateforme",
      title: "Six outils, un seul poste de veille",
      lead: "De la première lecture du marché au bilan de vos positions, sans changer d'onglet.",
    },
    cards: PREVIEW_CARDS,
    trial: `${TRIAL.days} jours gratuits, sans carte bancaire.`,
  },
  community: {
    heading: {
      eyebrow: "Communauté d'élite",
      title: "On décide mieux à plusieurs",
      lead: "Un espace membres et un serveur Discord où l'on montre son raisonnement avant ses résultats.",
    },
    benefits: BENEFITS,
    counters: COMMUNITY_COUNTERS,
    specialists: SPECIALISTS,
  },
  profitStream: {
    heading: {
      eyebrow: "Profit Stream",
      title: "Un trade se raconte en entier",
      lead: "Entrée, sortie, durée, résultat : pertes comprises. Ces six trades et leurs auteurs sont fictifs.",
    },
    trades: SAMPLE_TRADES,
  },
};

type Demonstration = typeof LANDING;

export type Landing = Omit<Demonstration, "profitStream"> & {
  pricing: { heading: Heading; offers: Offer[]; notes: Point[] };
  hero: { label?: string };
  community: { label?: string };
  profitStream: Demonstration["profitStream"] | null;
};

export function describeLanding({ brand, figures, support }: Settings): Landing {
  const pricing = {
    heading: PRICING_HEADING,
    offers: describeOffers(support),
    notes: describePricingNotes(support),
  };
  const landing = { ...underBrand(brand, LANDING), pricing };
  if (!figures.measured) return landing;

  const { label, audience, method } = describeMeasured(figures.measured);
  const cards = landing.preview.cards.map((card) => ({ ...card, counter: undefined }));
  return {
    ...landing,
    hero: { ...landing.hero, label, counters: audience },
    preview: { ...landing.preview, cards },
    community: { ...landing.community, label, counters: method },
    profitStream: null,
  };
}
