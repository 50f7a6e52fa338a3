import { DEMO_HOURS } from "~/domain/accounts/demo";

export const DEMO = {
  title: "Compte de démonstration",
  explanation: `Opérations fictives, effacées au bout de ${DEMO_HOURS} heures.`,
  unavailable:
    "La démonstration n'existe que sur le marché simulé, quand les inscriptions sont ouvertes.",
  displayName: "Démonstration",
  questions: ["Que penses-tu du bitcoin ?", "Quels sont les risques de mon portefeuille ?"],
};
