/** `at` asks how things stood on a date; `since` asks about today, counted from a date. */
export type DateUse = "at" | "since";

const MONTH =
  "janvier|fevrier|mars|avril|mai|juin|juillet|aout|septembre|octobre|novembre|decembre";
const WEEKDAY = "lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche";
const DATE = new RegExp(
  `\\b(jjmm|(\\d+ (er )?|(en|de|d|debut|mi|fin|depuis) )(${MONTH})|${WEEKDAY}|noel|avant hier|il y a (\\d+|une?) (h|heure|jour|semaine|mois|an)s?|(an|annee|mois) (derniere?|passee?))\\b`,
);
const YEAR = /\b(?:en|debut|mi|fin|depuis) (20[0-4]\d)\b(?! (?:eur|usd|@))/;
const YESTERDAY =
  /\b(valait|etait|cotait|coutait|cloture)\b.*\bhier\b|(prix|cours) .*(?<!depuis) hier\b/;
const UP_TO_NOW = /depuis|maintenant|aujourd hui|par rapport|achete|investi/;

/** The periods that end today and are read as a number of days. */
export const THIS_YEAR =
  /depuis (le )?(debut de l annee|(1 er )?janvier(?! 20))|cette annee|\bytd\b/;

export function readDateUse(text: string, thisYear: number): DateUse | undefined {
  const rest = text.replace(THIS_YEAR, "");
  const year = Number(YEAR.exec(rest)?.[1]);
  if (!DATE.test(rest) && !YESTERDAY.test(rest) && !(year <= thisYear)) return undefined;
  return UP_TO_NOW.test(rest) || (year === thisYear && !DATE.test(rest)) ? "since" : "at";
}
