import type { Lesson } from "~/domain/education/course";

export const OSCILLATORS: Lesson = {
  id: "rsi-et-volatilite",
  title: "RSI, MACD et volatilité",
  body: `Un indicateur est un calcul sur des prix et des volumes passés. Il les résume, il n'y ajoute aucune information.

## Le RSI

Le **RSI** compare les hausses et les baisses récentes, en général sur 14 périodes. Il va de 0 à 100. À 50, elles s'équilibrent. À 75, les hausses ont pesé trois fois plus que les baisses.

[graphique: rsi]

Par convention, on parle de « surachat » au-dessus de 70 et de « survente » sous 30. Ces mots trompent : ils signifient seulement que le mouvement a été à sens unique. Dans une forte tendance, le RSI peut rester des semaines au-dessus de 70 pendant que le prix continue de monter.

## Le MACD

Le **MACD** est l'écart entre deux moyennes exponentielles, sur 12 et 26 périodes. On le compare à sa propre moyenne sur 9 périodes, la ligne de signal. Il s'exprime dans l'unité du prix : ne comparez pas le MACD du bitcoin à celui d'un jeton à 1 €.

## Mesurer l'agitation

Les **bandes de Bollinger** encadrent une moyenne sur 20 périodes, à deux écarts-types de part et d'autre. Elles se resserrent quand le marché est calme, sans dire de quel côté il repartira.

[graphique: bollinger]

L'**ATR** mesure l'amplitude moyenne d'une bougie. Si l'ATR journalier vaut 4 % du prix, un stop placé à 1 % a de fortes chances d'être touché par une journée ordinaire.

Le RSI, le MACD et le stochastique sont calculés sur les mêmes prix. Quand ils sont d'accord, vous n'avez pas trois preuves, mais trois fois la même.`,
  quiz: [
    {
      prompt: "Le RSI vaut 78. Que savez-vous ?",
      choices: [
        "Le prix va baisser",
        "Le prix a 78 % de chances de monter",
        "Les hausses récentes ont nettement dominé les baisses",
      ],
      answer: 2,
      explanation:
        "Le RSI décrit les dernières périodes. Ce n'est ni une probabilité ni une prévision.",
    },
    {
      prompt: "Les bandes de Bollinger se resserrent. Cela indique…",
      choices: ["que la volatilité a baissé", "une hausse imminente", "une baisse imminente"],
      answer: 0,
      explanation: "Leur largeur suit l'écart-type des clôtures. Elle ne donne aucune direction.",
    },
    {
      prompt: "À quoi l'ATR vous aide-t-il ?",
      choices: [
        "À trouver le sens de la tendance",
        "À adapter la distance d'un stop",
        "À estimer le volume",
      ],
      answer: 1,
      explanation:
        "Il donne la taille d'un mouvement ordinaire, qu'un stop trop proche ne supporterait pas.",
    },
  ],
};
