import { COOKIE_DAYS, type CookieName } from "~/domain/cookie-lifetimes";
import type { Settings } from "~/domain/settings";
import type { LegalSection } from "./section";

const FUNCTIONAL: Record<Exclude<CookieName, "referral"> | "sidebar", string> = {
  session: `Garde votre session ouverte. ${COOKIE_DAYS.session} jours, prolongés tant que vous revenez.`,
  device: `Reconnaît un navigateur qui s'est déjà connecté, pour que les essais d'un tiers ne vous bloquent pas. ${COOKIE_DAYS.device} jours.`,
  challenge:
    "Retient que votre mot de passe est juste, le temps de saisir le code de double authentification. Jusqu'à la fermeture du navigateur au plus.",
  sign_up: `Reconnaît le navigateur de l'inscription au moment de la confirmation. ${COOKIE_DAYS.signUp} jours au plus.`,
  onboarding:
    "Porte vos réponses de démarrage jusqu'à l'inscription. Jusqu'à la fermeture du navigateur au plus.",
  flash: "Porte un message de confirmation jusqu'à la page suivante, qui l'efface.",
  sidebar: `Retient si la barre latérale est repliée. ${COOKIE_DAYS.sidebar} jours.`,
};

export function cookiePolicy({ cookieNeedsConsent }: Settings["affiliate"]): LegalSection {
  const atFirst = cookieNeedsConsent
    ? "Il n'est déposé qu'avec votre accord."
    : "Il est déposé quand vous suivez un tel lien, jusqu'à la fermeture du navigateur.";
  return {
    anchor: "cookies",
    title: "Cookies",
    articles: [
      {
        heading: "Cookies nécessaires",
        paragraphs: [
          "Lire les pages publiques ne dépose aucun cookie. Ceux-ci servent une fonction que vous demandez, et sont donc dispensés de consentement. Le navigateur retient aussi, le temps d'un onglet, votre position dans les pages.",
        ],
        entries: Object.entries(FUNCTIONAL).map(([name, purpose]) => [`vigie_${name}`, purpose]),
      },
      {
        heading: "Cookie de parrainage",
        entries: [
          [
            "vigie_referral",
            `Retient le code d'un lien de parrainage, pour le proposer à l'inscription. ${atFirst} Un bandeau vous propose de le garder ${COOKIE_DAYS.keptReferral} jours ou de l'oublier aussitôt.`,
          ],
        ],
      },
    ],
  };
}
