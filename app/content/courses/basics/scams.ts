import type { Lesson } from "~/domain/education/course";

export const SCAMS: Lesson = {
  id: "arnaques",
  title: "Reconnaître une arnaque",
  body: `Les scénarios changent, les ressorts restent : **un gain promis, une urgence, un interlocuteur venu à vous.** Un seul de ces signes suffit pour s'arrêter. Aucun placement n'offre un rendement élevé sans risque.

## Les plus courantes

- **La fausse plateforme.** Un conseiller, ou une rencontre en ligne, vous guide vers un site où vos gains grimpent. Un premier petit retrait fonctionne. Pour le suivant, il faut d'abord payer une « taxe ». Les gains n'ont jamais existé.
- **L'hameçonnage.** Un message imite votre plateforme ou annonce des jetons gratuits. Le site demande votre phrase de récupération, ou une signature qui l'autorise à vider votre portefeuille.
- **La hausse organisée.** Un groupe achète un petit jeton, le vante, puis le revend à ceux qu'il a attirés.
- **Le vendeur de signaux infaillible.** Il ne montre que ses trades gagnants. Exigez un historique complet, publié avant les résultats et compté après frais.
- **La fausse récupération.** Après une première escroquerie, un prétendu avocat ou enquêteur propose de retrouver vos fonds contre une avance.

## Vérifier en cinq minutes

En France, une plateforme doit être agréée comme prestataire de services sur crypto-actifs, par l'Autorité des marchés financiers (AMF) ou par l'autorité d'un autre pays de l'Union européenne. Le site de l'[AMF](https://www.amf-france.org) publie une liste blanche et des listes noires.

Tapez vous-même l'adresse, et comparez-la lettre à lettre avec celle de la liste blanche : les escrocs usurpent le nom de sociétés agréées. Ne pas figurer sur une liste noire ne prouve rien. Et un agrément ne protège pas d'une baisse des cours.

## Si vous êtes victime

1. Ne versez plus rien et coupez le contact.
2. Prévenez aussitôt votre banque et votre plateforme.
3. Si votre phrase a été divulguée, déplacez ce qui reste vers un nouveau portefeuille, avec une nouvelle phrase.
4. Gardez messages, adresses et identifiants de transaction, puis portez plainte. Le site [cybermalveillance.gouv.fr](https://www.cybermalveillance.gouv.fr) indique les démarches.`,
  quiz: [
    {
      prompt: "Un site exige 15 % de « taxe » avant de libérer vos gains. Que faites-vous ?",
      choices: [
        "Je ne paie pas et je rassemble les preuves",
        "Je négocie un taux plus bas",
        "Je paie, puisque mes gains sont supérieurs",
      ],
      answer: 0,
      explanation:
        "L'impôt se déclare à l'administration, il ne se verse pas à un site pour débloquer un retrait. Chaque paiement en appellera un autre.",
    },
    {
      prompt: "Un site ne figure sur aucune liste noire de l'AMF. Qu'en concluez-vous ?",
      choices: [
        "Il est agréé",
        "Rien : je le cherche sur la liste blanche",
        "Ses rendements sont contrôlés",
      ],
      answer: 1,
      explanation:
        "De nouveaux sites frauduleux apparaissent plus vite que les listes ne sont mises à jour.",
    },
    {
      prompt: "Votre premier retrait de 100 € a fonctionné. Est-ce une preuve de sérieux ?",
      choices: [
        "Oui, un escroc ne rend jamais rien",
        "Oui, s'il est arrivé par virement",
        "Non, c'est un moyen courant de gagner la confiance",
      ],
      answer: 2,
      explanation:
        "Rendre une petite somme coûte peu à l'escroc et prépare un dépôt bien plus gros.",
    },
  ],
};
