import type { Lesson } from "~/domain/education/course";

export const CUSTODY: Lesson = {
  id: "garde",
  title: "Garder ses cryptos",
  body: `Un portefeuille ne contient pas de pièces. Il contient des **clés privées**, qui autorisent à dépenser ce que le registre attribue à vos adresses. La seule question est donc : qui détient les clés ?

| | Sur une plateforme | Dans votre portefeuille |
| --- | --- | --- |
| Les clés | La plateforme les détient | Vous les détenez |
| Accès perdu | Le support peut le rétablir | Seule la phrase de récupération le rétablit |
| Risque principal | Faillite, piratage, retraits gelés | Perte, vol ou divulgation de la phrase |

En novembre 2022, la plateforme FTX a bloqué les retraits puis fait faillite : ses clients ont attendu des années un remboursement. La garantie des dépôts bancaires ne couvre pas les crypto-actifs.

## La phrase de récupération

Ces 12 ou 24 mots permettent de recréer toutes vos clés. **Qui les lit possède vos fonds**, sans avoir besoin de votre appareil ni de votre code.

- Écrivez-les sur un support physique, rangé à l'abri du feu et des regards.
- Ne les photographiez pas et ne les stockez pas en ligne.
- Ne les saisissez jamais sur un site. Aucun support technique n'en a besoin.

## Avant chaque envoi

1. Vérifiez que le **réseau** choisi est celui qu'attend le destinataire. Un même jeton existe souvent sur plusieurs réseaux.
2. Relisez l'adresse **en entier**. Des escrocs glissent dans votre historique des adresses dont le début et la fin ressemblent aux vôtres.
3. Pour une somme importante, envoyez d'abord un petit montant.

Sur une plateforme, choisissez un mot de passe unique et une double authentification par application ou par clé physique. Un code par SMS peut être détourné avec votre numéro.`,
  quiz: [
    {
      prompt:
        "Le « support » de votre portefeuille demande votre phrase de récupération pour le débloquer. Que faites-vous ?",
      choices: [
        "Je n'en donne que la moitié",
        "Je vérifie son badge, puis je la donne",
        "Je refuse et je coupe le contact",
      ],
      answer: 2,
      explanation:
        "Aucun support n'en a besoin. Même une partie de la phrase affaiblit beaucoup votre protection.",
    },
    {
      prompt:
        "Votre portefeuille matériel tombe en panne. Vous avez gardé la phrase de récupération. Vos fonds sont…",
      choices: ["récupérables sur un autre appareil", "perdus", "bloqués chez le fabricant"],
      answer: 0,
      explanation:
        "Les fonds sont inscrits dans le registre. La phrase recrée les clés sur tout portefeuille compatible.",
    },
    {
      prompt: "Pourquoi ne pas copier une adresse depuis l'historique de ses transactions ?",
      choices: [
        "Elle expire après un usage",
        "Un escroc a pu y placer une adresse ressemblante",
        "Les frais y sont plus élevés",
      ],
      answer: 1,
      explanation:
        "Il suffit d'un transfert minuscule pour faire apparaître une adresse sosie dans votre historique.",
    },
  ],
};
