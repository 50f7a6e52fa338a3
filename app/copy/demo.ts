import { DEMO_HOURS } from "~/domain/accounts/demo";

export const DEMO = {
  title: "Compte de démonstration",
  explanation: `Les opérations sont fictives et les prix simulés. Tout y fonctionne, et tout sera effacé au bout de ${DEMO_HOURS} heures.`,
  unavailable:
    "La démonstration n'existe que sur le marché simulé, quand les inscriptions sont ouvertes.",
  displayName: "Démonstration",
  questions: ["Que penses-tu du bitcoin ?", "Quels sont les risques de mon portefeuille ?"],
};
