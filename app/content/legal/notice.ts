import { COMPANY_LABELS } from "~/copy/company";
import { COMPANY_DETAILS, type Company } from "~/domain/settings";
import type { LegalSection } from "./section";

/** A detail that the operator has not given is said to be missing, never made up. */
export function legalNotice(company: Company): LegalSection {
  return {
    anchor: "notice",
    title: "Mentions légales",
    articles: [
      {
        heading: "Éditeur du site",
        entries: COMPANY_DETAILS.map((detail) => [
          COMPANY_LABELS[detail],
          company[detail] || "Non renseigné par l'éditeur",
        ]),
      },
    ],
  };
}

export const RISK_WARNING: LegalSection = {
  anchor: "risks",
  title: "Avertissement sur les risques",
  articles: [
    {
      heading: "Vous pouvez tout perdre",
      paragraphs: [
        "Le prix des crypto-actifs varie vite et fortement. Un actif peut perdre toute sa valeur, une plateforme peut fermer, un stop peut être exécuté loin du prix prévu. Aucune garantie des dépôts ne couvre ces pertes. N'engagez que l'argent dont vous pouvez vous passer.",
      ],
    },
    {
      heading: "Le passé ne prédit rien",
      paragraphs: [
        "Les performances passées, rejouées ou simulées ne préjugent pas des performances futures. Les chiffres marqués « Données de démonstration » ou « Marché simulé » sont fictifs : ils montrent l'interface, pas des résultats.",
      ],
    },
    {
      heading: "Vigie informe et ne conseille pas",
      paragraphs: [
        "Les analyses sont des calculs, identiques pour tous les membres. Elles ne tiennent pas compte de votre situation et ne sont ni un conseil en investissement, ni un conseil fiscal, ni une incitation à acheter ou à vendre. Vigie ne détient pas vos fonds et ne passe aucun ordre sur un marché.",
      ],
    },
  ],
};
