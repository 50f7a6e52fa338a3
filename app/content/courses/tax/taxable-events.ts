import type { Lesson } from "~/domain/education/course";

export const TAXABLE_EVENTS: Lesson = {
  id: "operations-imposables",
  title: "Ce qui est imposable",
  body: `Ce cours décrit l'article 150 VH bis du Code général des impôts, pour un particulier résident fiscal en France qui gère son patrimoine privé. Le minage et le trading mené dans des conditions professionnelles relèvent d'autres régimes. Les règles changent : vérifiez celles de votre année sur [impots.gouv.fr](https://www.impots.gouv.fr).

L'impôt naît quand la valeur **sort** du monde des crypto-actifs. On parle de cession imposable.

| Opération | Cession imposable ? |
| --- | --- |
| Acheter des cryptos, ou les garder | Non |
| Les transférer entre vos propres comptes | Non |
| Échanger une crypto contre une autre, stablecoins compris | Non |
| Vendre contre des euros, des dollars ou une autre devise | Oui |
| Payer un bien ou un service en cryptos | Oui |
| Échanger avec un complément en devise, la **soulte** | Oui |

Deux erreurs reviennent souvent. D'abord, la vente est imposable même si les euros restent sur la plateforme : le virement vers votre banque ne change rien. Ensuite, chaque paiement avec une carte qui puise dans vos cryptos est une cession.

## Le seuil de 305 €

Si le total de vos **prix de cession** de l'année ne dépasse pas 305 €, vous êtes exonéré. Ce seuil porte sur les ventes, pas sur les gains, et s'apprécie pour tout le foyer fiscal.

Ce n'est pas un abattement. Si vous vendez pour 400 € avec 50 € de plus-value, ces 50 € sont entièrement imposables.

## Les récompenses

Le traitement du staking et des autres récompenses est moins bien établi. Gardez la date et la valeur de chacune, et demandez conseil si les sommes sont importantes.`,
  quiz: [
    {
      prompt:
        "Vous échangez du bitcoin contre de l'USDC, sans soulte. Est-ce une cession imposable ?",
      choices: [
        "Oui, car l'USDC suit le dollar",
        "Oui, au-delà de 305 €",
        "Non, l'imposition est différée",
      ],
      answer: 2,
      explanation:
        "Un stablecoin reste un crypto-actif. L'impôt viendra lors d'une vente contre une devise ou d'un achat.",
    },
    {
      prompt:
        "Vous vendez de l'ether contre des euros, que vous laissez sur la plateforme. Est-ce une cession imposable ?",
      choices: [
        "Oui, dès la vente",
        "Seulement au virement vers la banque",
        "Non, si je rachète dans le mois",
      ],
      answer: 0,
      explanation: "C'est la vente contre une devise qui compte, pas le retrait.",
    },
    {
      prompt:
        "Dans l'année, vous vendez pour 2 000 € avec 100 € de plus-value. Êtes-vous exonéré ?",
      choices: [
        "Oui, le gain est sous 305 €",
        "Non, les ventes dépassent 305 €",
        "Oui, pour moitié",
      ],
      answer: 1,
      explanation: "Le seuil se compare au total des prix de cession.",
    },
  ],
};
