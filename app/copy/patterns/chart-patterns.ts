import type { ChartPatternName } from "~/domain/patterns/catalogue";
import type { PatternText } from "./pattern-text";

export const CHART_PATTERN_TEXTS: Record<ChartPatternName, PatternText> = {
  DOUBLE_BOTTOM: {
    name: "Double creux",
    explanation:
      "Après une baisse, deux creux au même niveau dessinent un W. La figure est confirmée par une clôture au-dessus du sommet qui les sépare, la ligne de cou.",
  },
  DOUBLE_TOP: {
    name: "Double sommet",
    explanation:
      "Après une hausse, deux sommets au même niveau dessinent un M. La figure est confirmée par une clôture sous le creux qui les sépare, la ligne de cou.",
  },
  INVERSE_HEAD_AND_SHOULDERS: {
    name: "Épaule-tête-épaule inversée",
    explanation:
      "Après une baisse, trois creux dont celui du milieu, la tête, est le plus profond. La figure est confirmée par une clôture au-dessus de la ligne de cou, qui relie les deux rebonds.",
  },
  HEAD_AND_SHOULDERS: {
    name: "Épaule-tête-épaule",
    explanation:
      "Après une hausse, trois sommets dont celui du milieu, la tête, est le plus haut. La figure est confirmée par une clôture sous la ligne de cou, qui relie les deux replis.",
  },
  ASCENDING_TRIANGLE: {
    name: "Triangle ascendant",
    explanation:
      "Des creux de plus en plus hauts pressent le cours contre une résistance horizontale. La figure est confirmée par une clôture au-dessus de cette résistance.",
  },
  DESCENDING_TRIANGLE: {
    name: "Triangle descendant",
    explanation:
      "Des sommets de plus en plus bas pressent le cours contre un support horizontal. La figure est confirmée par une clôture sous ce support.",
  },
  SYMMETRICAL_TRIANGLE: {
    name: "Triangle symétrique",
    explanation:
      "Les sommets baissent et les creux montent : le cours se resserre. La première clôture hors du triangle confirme la figure et lui donne son sens.",
  },
  FALLING_WEDGE: {
    name: "Biseau descendant",
    explanation:
      "Le cours baisse entre deux droites qui se rapprochent : la baisse s'essouffle. La figure est confirmée par une clôture au-dessus de la droite haute.",
  },
  RISING_WEDGE: {
    name: "Biseau ascendant",
    explanation:
      "Le cours monte entre deux droites qui se rapprochent : la hausse s'essouffle. La figure est confirmée par une clôture sous la droite basse.",
  },
  BULL_FLAG: {
    name: "Drapeau haussier",
    explanation:
      "Une hausse rapide, le mât, puis une pause étroite qui en rend moins de la moitié. La figure est confirmée par une clôture au-dessus du canal de cette pause.",
  },
  BEAR_FLAG: {
    name: "Drapeau baissier",
    explanation:
      "Une chute rapide, le mât, puis une pause étroite qui en reprend moins de la moitié. La figure est confirmée par une clôture sous le canal de cette pause.",
  },
  RANGE_BREAKOUT: {
    name: "Sortie de range",
    explanation:
      "Le cours rebondit au moins cinq fois entre un support et une résistance horizontaux. La première clôture hors de ce couloir confirme la figure et lui donne son sens.",
  },
  BULLISH_RSI_DIVERGENCE: {
    name: "Divergence haussière du RSI",
    explanation:
      "Le cours fait un creux plus bas, alors que le RSI, sous 30 au creux précédent, est plus haut. La divergence est confirmée par une clôture au-dessus de la bougie du second creux.",
  },
  BEARISH_RSI_DIVERGENCE: {
    name: "Divergence baissière du RSI",
    explanation:
      "Le cours fait un sommet plus haut, alors que le RSI, au-dessus de 70 au sommet précédent, est plus bas. La divergence est confirmée par une clôture sous la bougie du second sommet.",
  },
};
