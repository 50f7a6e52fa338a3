import {
  FEE_RATE,
  FEWEST_CASES,
  FEWEST_LOTS,
  HORIZON_CANDLES,
} from "~/domain/patterns/evidence/method";
import type { Coverage } from "~/domain/patterns/evidence/report";
import type { Evidence } from "~/domain/patterns/evidence/weigh";
import { formatDate, formatShare, plural } from "../format";

export const PATTERNS = {
  unknownOccurrence: "Cette figure n'a pas été confirmée sur ce marché à cette date.",
  trade: `Entrée à l'ouverture qui suit la confirmation, sortie ${HORIZON_CANDLES} bougies plus tard, avec ${formatShare(FEE_RATE)} de frais à l'entrée comme à la sortie. Une figure baissière est mesurée à la vente, les autres à l'achat.`,
  baseline:
    "L'écart au marché compare ce rendement à celui de la même position prise après n'importe quelle bougie des mêmes marchés.",
  computing:
    "Vigie mesure chaque figure sur l'historique de tous les marchés. Rechargez la page dans un instant.",
  simulated: "Ces mesures portent sur des prix inventés : elles ne disent rien des vrais marchés.",
  warning: "Une figure décrit le passé. Ce n'est ni une prévision ni un conseil en investissement.",
};

export const VERDICTS: Readonly<Record<Evidence["verdict"], { label: string; meaning: string }>> = {
  edge: {
    label: "Avantage mesuré",
    meaning:
      "Sur cet historique, le rendement après frais et l'écart au marché sont positifs, plus que le hasard ne l'explique. Rien ne garantit que cela dure.",
  },
  "no-edge": {
    label: "Aucun avantage démontré",
    meaning:
      "Compte tenu du nombre de figures essayées, rien ne montre que celle-ci gagne après frais et fasse mieux que le marché.",
  },
  "too-few": {
    label: "Trop peu de cas",
    meaning: `Il faut au moins ${FEWEST_CASES} cas, répartis sur ${FEWEST_LOTS} périodes distinctes, pour avancer un chiffre.`,
  },
};

/** « 17 marchés, du 17 août 2017 au 5 juin 2026 ». */
export function describeCoverage({ markets, fromMs, toMs }: Coverage): string {
  return `${plural(markets, "marché")}, du ${formatDate(fromMs, "UTC")} au ${formatDate(toMs - 1, "UTC")}`;
}
