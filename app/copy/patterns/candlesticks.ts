import type { CandlestickName } from "~/domain/patterns/catalogue";
import type { PatternText } from "./pattern-text";

export const CANDLESTICK_TEXTS: Record<CandlestickName, PatternText> = {
  CDL3INSIDE: {
    name: "Harami confirmé",
    explanation:
      "Un petit corps tient dans le long corps précédent, puis une troisième bougie, de sens opposé à la première, clôture au-delà de l'ouverture de celle-ci. Se lit comme un retournement.",
  },
  CDL3LINESTRIKE: {
    name: "Frappe à trois lignes",
    explanation:
      "Trois bougies avancent dans le même sens et une quatrième les efface d'un coup. La tradition y voit une simple respiration avant la reprise du mouvement.",
  },
  CDL3OUTSIDE: {
    name: "Avalement confirmé",
    explanation:
      "Un corps englobe le précédent, de sens opposé, puis une troisième bougie clôture plus loin encore. Se lit comme un retournement.",
  },
  CDL3WHITESOLDIERS: {
    name: "Trois soldats blancs",
    explanation:
      "Trois bougies haussières régulières, presque sans mèche haute, clôturent chacune plus haut. Les acheteurs gardent la main.",
  },
  CDLADVANCEBLOCK: {
    name: "Avancée bloquée",
    explanation:
      "Trois bougies haussières dont les corps rétrécissent ou dont les mèches hautes s'allongent. La hausse perd de sa force.",
  },
  CDLBELTHOLD: {
    name: "Passant de ceinture",
    explanation:
      "Une longue bougie ouvre sur un de ses extrêmes et s'en éloigne. Un camp domine dès l'ouverture.",
  },
  CDLCLOSINGMARUBOZU: {
    name: "Marubozu de clôture",
    explanation:
      "Une longue bougie clôture sur son extrême, presque sans mèche de ce côté. Un camp domine jusqu'à la clôture.",
  },
  CDLDOJI: {
    name: "Doji",
    explanation:
      "L'ouverture et la clôture sont presque égales. Ni les acheteurs ni les vendeurs ne l'emportent.",
  },
  CDLDOJISTAR: {
    name: "Étoile doji",
    explanation:
      "Un doji se détache d'une longue bougie, dans son prolongement. Le mouvement hésite et pourrait se retourner.",
  },
  CDLDRAGONFLYDOJI: {
    name: "Doji libellule",
    explanation:
      "Un doji en forme de T, avec une mèche basse et presque pas de mèche haute. La baisse a été rachetée ; son sens dépend de la tendance.",
  },
  CDLENGULFING: {
    name: "Avalement",
    explanation:
      "Un corps englobe entièrement le corps précédent, de sens opposé. Le camp adverse reprend la main.",
  },
  CDLEVENINGDOJISTAR: {
    name: "Étoile du soir doji",
    explanation:
      "Une longue bougie haussière, un doji détaché au-dessus, puis une longue bougie baissière qui entame nettement la première. Se lit comme un sommet.",
  },
  CDLEVENINGSTAR: {
    name: "Étoile du soir",
    explanation:
      "Une longue bougie haussière, un petit corps détaché au-dessus, puis une longue bougie baissière qui entame nettement la première. Se lit comme un sommet.",
  },
  CDLGAPSIDESIDEWHITE: {
    name: "Jumelles blanches après un gap",
    explanation:
      "Après un gap, deux bougies haussières de même taille ouvrent au même niveau sans le combler. Se lit comme une poursuite dans le sens du gap.",
  },
  CDLGRAVESTONEDOJI: {
    name: "Doji pierre tombale",
    explanation:
      "Un doji en forme de T renversé, avec une mèche haute et presque pas de mèche basse. La hausse a été revendue ; son sens dépend de la tendance.",
  },
  CDLHAMMER: {
    name: "Marteau",
    explanation:
      "Un petit corps et une longue mèche basse, près du plus bas de la bougie précédente. Les vendeurs ont été repoussés.",
  },
  CDLHANGINGMAN: {
    name: "Pendu",
    explanation:
      "Un petit corps et une longue mèche basse, près du plus haut de la bougie précédente. Des vendeurs apparaissent en haut du mouvement.",
  },
  CDLHARAMI: {
    name: "Harami",
    explanation:
      "Un petit corps tient dans le long corps précédent. Le mouvement s'arrête et pourrait se retourner.",
  },
  CDLHARAMICROSS: {
    name: "Harami en croix",
    explanation:
      "Un doji tient dans le long corps précédent. Le mouvement s'arrête net et pourrait se retourner.",
  },
  CDLHIGHWAVE: {
    name: "Haute vague",
    explanation:
      "Un petit corps entre deux mèches plus de deux fois plus longues que lui. Le marché s'agite sans choisir.",
  },
  CDLHIKKAKE: {
    name: "Hikkake",
    explanation:
      "Une bougie tient dans la précédente, puis la suivante en sort d'un côté : un piège, lu en sens inverse. Il est signalé de nouveau si l'une des trois clôtures suivantes franchit l'autre côté.",
  },
  CDLHIKKAKEMOD: {
    name: "Hikkake modifié",
    explanation:
      "Un hikkake après deux bougies emboîtées, dont la première clôture près de l'extrême par où se fait la fausse sortie. Se lit comme un retournement.",
  },
  CDLIDENTICAL3CROWS: {
    name: "Trois corbeaux identiques",
    explanation:
      "Trois bougies baissières presque sans mèche basse, chacune ouvrant à la clôture de la précédente. Les vendeurs ne laissent aucun répit.",
  },
  CDLINVERTEDHAMMER: {
    name: "Marteau inversé",
    explanation:
      "Un petit corps et une longue mèche haute, détachés sous le corps précédent. Les acheteurs tentent un premier retour.",
  },
  CDLLONGLEGGEDDOJI: {
    name: "Doji à longues jambes",
    explanation:
      "Un doji dont au moins une mèche est plus longue que le corps. Le cours a bougé pour revenir à son point de départ.",
  },
  CDLLONGLINE: {
    name: "Longue bougie",
    explanation:
      "Un corps plus long que d'ordinaire, avec de courtes mèches. Le mouvement est franc.",
  },
  CDLMARUBOZU: {
    name: "Marubozu",
    explanation:
      "Un long corps presque sans mèches. Un seul camp domine de l'ouverture à la clôture.",
  },
  CDLMATCHINGLOW: {
    name: "Creux jumeaux",
    explanation: "Deux bougies baissières clôturent au même niveau, qui se lit comme un support.",
  },
  CDLMORNINGDOJISTAR: {
    name: "Étoile du matin doji",
    explanation:
      "Une longue bougie baissière, un doji détaché en dessous, puis une longue bougie haussière qui entame nettement la première. Se lit comme un creux.",
  },
  CDLMORNINGSTAR: {
    name: "Étoile du matin",
    explanation:
      "Une longue bougie baissière, un petit corps détaché en dessous, puis une longue bougie haussière qui entame nettement la première. Se lit comme un creux.",
  },
  CDLRICKSHAWMAN: {
    name: "Porteur d'eau",
    explanation:
      "Un doji dont le corps est au milieu de ses deux mèches. Les deux camps s'équilibrent.",
  },
  CDLRISEFALL3METHODS: {
    name: "Trois méthodes",
    explanation:
      "Une longue bougie, trois petites à contre-sens qui ne quittent pas son amplitude, puis une longue bougie qui clôture au-delà de la première. Se lit comme une poursuite.",
  },
  CDLSEPARATINGLINES: {
    name: "Lignes de séparation",
    explanation:
      "Deux bougies de sens opposé ouvrent au même niveau ; la seconde est longue et part de son extrême. Se lit comme une poursuite dans son sens.",
  },
  CDLSHOOTINGSTAR: {
    name: "Étoile filante",
    explanation:
      "Un petit corps et une longue mèche haute, détachés au-dessus du corps précédent. Les acheteurs ont été repoussés.",
  },
  CDLSHORTLINE: {
    name: "Petite bougie",
    explanation: "Un corps et des mèches plus courts que d'ordinaire. Le marché marque une pause.",
  },
  CDLSPINNINGTOP: {
    name: "Toupie",
    explanation: "Un petit corps entre deux mèches plus longues que lui. Le marché hésite.",
  },
  CDLSTALLEDPATTERN: {
    name: "Délibération",
    explanation:
      "Deux longues bougies haussières, puis une petite perchée au sommet de la seconde. La hausse cale.",
  },
  CDLTAKURI: {
    name: "Takuri",
    explanation:
      "Un doji presque sans mèche haute, dont la mèche basse fait plus de deux fois le corps. Le marché a sondé plus bas et trouvé des acheteurs.",
  },
  CDLTASUKIGAP: {
    name: "Gap tasuki",
    explanation:
      "Après un gap, une bougie à contre-sens y clôture sans le combler. Se lit comme une poursuite dans le sens du gap.",
  },
  CDLTRISTAR: {
    name: "Trois étoiles",
    explanation:
      "Trois dojis de suite, celui du milieu détaché du premier. Se lit comme un retournement.",
  },
  CDLXSIDEGAP3METHODS: {
    name: "Gap à trois méthodes",
    explanation:
      "Deux bougies de même sens sont séparées par un gap, qu'une troisième vient combler. Se lit comme une poursuite dans le sens du gap.",
  },
};
