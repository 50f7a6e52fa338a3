const REFUSAL = [
  /(?:(?:je )?(?:ne |n )?(?:veux|demande|parle|cree[sz]?|mets?|mettez|donne[sz]?|fais|faites) |ne \w+ (?:\w+ )?)?(?:surtout |non )?pas (?:besoin )?(?:le|la|les|l|de|du|des|d|sur|une?|@\w+)/,
  /oublie[sz]?|laisse[sz]? tomber|peu importe|je m en (?:fiche|fous)|inutile d\w*/,
]
  .map(({ source }) => source)
  .join("|");

const REFUSED_CLAUSE = new RegExp(
  `(?:^|[,;.!] |\\b(?:et|mais) )(?:${REFUSAL})\\b.*?(?= (?:[,;.!?]|mais|juste|seulement|plutot)(?: |$)|$)`,
  "g",
);
const EXCEPTION =
  /\b(?:sans (?=l|parler)|sauf |hormis |a part |et non |plutot que (?=l[ae]s? (?!@)))(?:parler )?(?:(?:le|la|les|l|de|du|des) )*@?\w+/g;

/** « Pas de signal sur BTC, c'est normal ? » rules nothing out. */
const ASKS_IF_NONE = /^pas d[e ](?!.*\b(juste|seulement|plutot|mais|donne\w*)\b).*\?$/;

/** Drops what is ruled out, as in « pas le prix, juste le RSI », provided something else is asked. */
export function withoutRefused(text: string): string {
  if (ASKS_IF_NONE.test(text)) return text;
  const kept = text.replace(REFUSED_CLAUSE, "").replace(EXCEPTION, "").replace(/ +/g, " ").trim();
  return /\w \S*\w|@/.test(kept) ? kept : text;
}
