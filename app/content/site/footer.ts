import { NOTICES } from "~/copy/contract-requests";
import { REQUEST_PATHS } from "~/domain/billing/paths";
import { underBrand } from "~/domain/brand";
import { API_GUIDE_PATH } from "~/domain/public-pages";
import type { Settings } from "~/domain/settings";

/** Plain text when it has no page. */
export type FooterEntry = { label: string; to?: string };

export interface Footer {
  columns: { title: string; entries: FooterEntry[] }[];
  support: Required<FooterEntry>;
  location: string;
  riskWarning: string;
}

const COLUMNS: Footer["columns"] = [
  {
    title: "Produit",
    entries: [
      { label: "Fonctionnalités", to: "/features" },
      { label: "Tarifs", to: "/pricing" },
      { label: "Performance", to: "/performance" },
      { label: "API", to: API_GUIDE_PATH },
      { label: "Intégrations", to: `${API_GUIDE_PATH}#webhooks` },
      { label: "Documentation", to: API_GUIDE_PATH },
    ],
  },
  {
    title: "Entreprise",
    entries: [
      { label: "À propos", to: "/about" },
      { label: "Partenaires", to: "/dashboard/affiliate" },
      { label: "Blog" },
      { label: "Carrières" },
      { label: "Presse" },
    ],
  },
  {
    title: "Aide",
    entries: [
      { label: "Centre d'aide", to: "/faq" },
      { label: "Contact", to: "/contact" },
      { label: "Communauté", to: "/dashboard/members" },
      { label: "Statut", to: "/status" },
    ],
  },
  {
    title: "Légal",
    entries: [
      { label: "Conditions", to: "/legal#terms" },
      { label: "Confidentialité", to: "/legal#privacy" },
      { label: "Cookies", to: "/legal#cookies" },
      { label: NOTICES.cancellation.title, to: REQUEST_PATHS.cancellation },
      { label: NOTICES.withdrawal.title, to: REQUEST_PATHS.withdrawal },
    ],
  },
];

const RISK_WARNING =
  "Les crypto-actifs sont très volatils : vous pouvez perdre tout le capital investi. Les performances passées ou simulées ne préjugent pas des performances futures. Vigie fournit des informations et des outils de calcul, pas des conseils en investissement.";

export function describeFooter({ company, brand }: Settings): Footer {
  const { supportEmail, address } = company;
  return {
    columns: COLUMNS,
    support: supportEmail
      ? { label: supportEmail, to: `mailto:${supportEmail}` }
      : { label: "Écrire au support", to: "/contact" },
    location: address || "Paris, France",
    riskWarning: underBrand(brand, RISK_WARNING),
  };
}
