import type { SkippedFile } from "~/domain/history/file-name";
import type { Field, Problem } from "~/domain/history/problem";

const COLUMN_NAMES: Readonly<Record<Field, string>> = {
  time: "de la date (time)",
  open: "de l'ouverture (open)",
  high: "du plus haut (high)",
  low: "du plus bas (low)",
  close: "de la clôture (close)",
  volume: "du volume (volume)",
  rate: "du taux (usd_per_eur)",
};

const GRIDS = {
  "1h": "à une heure pile",
  "4h": "à 0 h, 4 h, 8 h, 12 h, 16 h ou 20 h UTC",
  "1d": "à minuit UTC",
} as const;

const LONGEST_QUOTE = 40;

/** « BTC-USDT_1d.csv, ligne 12 : le plus haut est inférieur au plus bas. » */
export function describeHistoryProblem(fileName: string, problem: Problem): string {
  const place = problem.line === null ? fileName : `${fileName}, ligne ${problem.line}`;
  return `${place} : ${describeCause(problem)}.`;
}

export function describeSkippedFile(fileName: string, file: SkippedFile): string {
  return `${fileName} ignoré : ${describeSkip(file)}.`;
}

/** `cause` is the system's own message. */
export function describeUnreadableFile(fileName: string, cause: string): string {
  return `${fileName} : le fichier est illisible ou l'archive est abîmée (${cause}).`;
}

function describeSkip(file: SkippedFile): string {
  switch (file.reason) {
    case "archive":
      return "c'est une archive, décompressez-la d'abord";
    case "unknown-name":
      return "son nom doit ressembler à BTC-USDT_1d.csv, XBTUSD_1440.csv (Kraken), BTCUSDT-1h-2024-01.csv (Binance) ou EUR-USD_ecb.csv";
    case "unknown-pair":
      return `la paire ${quote(file.pair)} n'est pas reconnue`;
    case "unsupported-timeframe":
      return `l'unité de temps ${quote(file.timeframe)} n'est pas prise en charge (seules 1h, 4h et 1d le sont)`;
  }
}

function describeCause(problem: Problem): string {
  switch (problem.reason) {
    case "not-text":
      return "ce n'est pas un fichier texte ; enregistrez-le au format CSV";
    case "no-rows":
      return "aucune ligne de données (colonnes séparées par des virgules, des points-virgules ou des tabulations)";
    case "unclosed-quote":
      return "un guillemet est mal placé ou n'est pas refermé";
    case "missing-header":
      return `il manque l'en-tête ${problem.expected} au-dessus de cette ligne`;
    case "missing-column":
      return `la colonne ${COLUMN_NAMES[problem.field]} manque dans l'en-tête`;
    case "repeated-column":
      return `la colonne ${COLUMN_NAMES[problem.field]} figure deux fois dans l'en-tête`;
    case "cell-count":
      return `${problem.found} ${problem.found < 2 ? "valeur" : "valeurs"} au lieu de ${problem.expected}`;
    case "empty-cell":
      return `la colonne ${COLUMN_NAMES[problem.field]} est vide`;
    case "not-a-number":
      return `${cell(problem)} n'est pas un nombre`;
    case "other-decimal-mark":
      return `${cell(problem)} n'a pas le même séparateur décimal que le reste du fichier`;
    case "ambiguous-number":
      return `${cell(problem)} peut contenir des décimales ou des milliers ; écrivez les nombres comme 1234.5`;
    case "not-positive":
      return `${cell(problem)} doit être supérieur à zéro`;
    case "negative":
      return `${cell(problem)} est négatif`;
    case "outside-range":
      return `${cell(problem)} n'est pas compris entre le plus bas et le plus haut`;
    case "high-below-low":
      return "le plus haut est inférieur au plus bas";
    case "not-a-time":
      return `${quote(problem.value)} n'est pas une date valide (exemple : 2024-01-31T00:00:00Z)`;
    case "ambiguous-date":
      return `${quote(problem.value)} peut se lire jour/mois ou mois/jour ; écrivez les dates comme 2024-01-31`;
    case "rounded-time":
      return `l'horodatage ${quote(problem.value)} a été arrondi par un tableur ; reprenez le fichier d'origine`;
    case "off-grid":
      return `${quote(problem.value)} ne tombe pas ${GRIDS[problem.timeframe]}, comme l'exige l'unité de temps ${problem.timeframe}`;
    case "in-future":
      return "la date est dans le futur";
    case "wrong-timeframe":
      return `le nom annonce des bougies ${problem.named}, mais le fichier contient des bougies ${problem.found}`;
    case "conflicting-duplicate":
      return `même date qu'à la ligne ${problem.otherLine}, avec d'autres valeurs`;
  }
}

function cell({ field, value }: { field: Field; value: string }): string {
  return `${quote(value)}, dans la colonne ${COLUMN_NAMES[field]},`;
}

/** Control characters are replaced because these messages are printed in a terminal. */
function quote(value: string): string {
  const shown = value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value;
  return `« ${shown.replace(/\p{C}/gu, "\uFFFD")} »`;
}
