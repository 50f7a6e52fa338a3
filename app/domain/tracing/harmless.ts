import type { Figure } from "./figures";

const MONTH =
  "janvier|février|mars|avril|mai|juin|juillet|août|septembre|octobre|novembre|décembre";
const DURATION = "h|heures?|j|d|jours?|semaines?|mois|ans?|années?|min|minutes?|périodes?|bougies?";
const COUNTED =
  "actifs|marchés|cryptos|signaux|scénarios|raisons|étapes|options|indicateurs|figures|niveaux|" +
  "positions|trades|alertes|portefeuilles|stratégies|risques|choses|cessions|articles";
const AVERAGE = "[SEW]?MA|MM[ES]?|moyennes?(?: mobiles?)?(?: simple| exponentielle)?";
const YEAR = String.raw`20[0-4]\d`;
const BEFORE_YEAR = `en|depuis|dès|année|fin|début|exercice|déclaration|revenus|impôts?|${MONTH}`;

/** Where digits name something, and state no price, amount or rate. */
const PHRASES = [
  // Only the customary periods: « RSI 72 » would be a reading.
  String.raw`(?:RSI|ATR|ADX|MFI|stochastique) ?\(?14`,
  String.raw`(?:${AVERAGE}) ?\(?(?:9|12|20|21|26|50|100|200)(?:(?: et |/)(?:21|26|50|100|200))?`,
  String.raw`MACD ?\(?12[,/] ?26[,/] ?9|Bollinger ?\(?20(?:, 2)?`,
  String.raw`[0-2]?\d(?: ?h ?|:)[0-5]\d|24(?: ?h)?/(?:24|7)|7(?: ?j)?/7`,
  String.raw`\d{1,3}[ -]?(?:derni[eè]re?s |prochaine?s )?(?:${DURATION})|[HD][14]`,
  String.raw`\d{1,2} (?:${COUNTED})|\d{1,2}(?:er|re|e|ème)`,
  String.raw`(?:1er|[0-3]?\d) (?:${MONTH})(?: ${YEAR})?|[0-3]\d/[01]\d/${YEAR}|${YEAR}-[01]\d-[0-3]\d`,
  `(?:${BEFORE_YEAR}) ${YEAR}`,
  "(?:formulaires?|annexe|cerfa)(?: no| n°)? ?(?:2086|2042|3916)|3916[ -]bis|150 VH|3[AB]N|2OP",
  "1INCH|API3|Web3|(?:layer|couche) [12]|L[12]|ERC-?20|S&P 500|2FA|top (?:3|5|10|20)",
];
const PHRASE = new RegExp(
  String.raw`(?<![\p{L}\p{N}])(?:${PHRASES.join("|")})(?![\p{L}\p{N}'’])`,
  "giu",
);

/** Gives the test for the figures of one sentence. */
export function harmlessIn(sentence: string): (figure: Figure) => boolean {
  const spans = [...sentence.matchAll(PHRASE)].map(({ 0: text, index }) => ({
    from: index,
    to: index + text.length,
  }));
  return (figure) => {
    const end = figure.index + figure.text.length;
    if (figure.isSpelled)
      return isProse(figure, sentence.slice(0, figure.index), sentence.slice(end));
    return !figure.unit && spans.some(({ from, to }) => from <= figure.index && end <= to);
  };
}

const ARTICLE = /^(?:une?|un (?:BTC|ETH|SOL|XRP|bitcoin|ether|jeton))$/i;
const DETERMINER = /\b(?:les|des|ces|aux|tous|toutes) $/i;
const OTHER_BOUND = /^ (?:ou|à|et) \p{L}+/u;
const LASTS = new RegExp(String.raw`^[ -](?:de |d')?(?:${DURATION})(?![\p{L}'’])`, "iu");
const NOUN = /^[ -](?!(?:et|ou|puis|mais|environ|pour|pourcents?|dollars?|euros?)\b)\p{Ll}{2}/u;

/** « un signal », « deux ou trois raisons », « les deux », « trente jours »; not « deux ADA ». */
function isProse({ text, unit, readings }: Figure, before: string, after: string): boolean {
  if (ARTICLE.test(text)) return true;
  const [value] = readings;
  if (unit || value === undefined) return false;
  const counted = after.replace(OTHER_BOUND, "");
  if (LASTS.test(counted)) return value < 1000;
  return value <= 10 && (NOUN.test(counted) || DETERMINER.test(before));
}
