import { isNegated } from "./negation";
import { buildLexicon, findTerms, toClauses } from "./words";

export const IMPACT_POINTS = {
  security: 2,
  insolvency: 2,
  extreme: 2,
  regulation: 1,
  macro: 1,
  institutions: 1,
  network: 1,
  amount: 1,
  move: 1,
} as const;
export type ImpactTheme = keyof typeof IMPACT_POINTS;

export type ImpactCue = { theme: ImpactTheme; term: string };
export type Impact = { level: "low" | "medium" | "high"; cues: ImpactCue[] };

const HIGH_IMPACT_POINTS = 3;
const LARGE_MOVE_PERCENT = 5;

const THEMES = buildLexicon<ImpactTheme>([
  ["security", "pirat(age|ages|é|ée|és), faille(|s), hack(|s|ed|er|ers), exploited, heist, stolen"],
  ["insolvency", "faillite(|s), insolvab(le|ilité), bankrupt(|cy), insolven(t|cy), depeg(|s|ged)"],
  [
    "extreme",
    "krach, crash(|es), (record|sommet|plus haut) historique, all time high, record high",
  ],
  [
    "regulation",
    `SEC, CFTC, AMF, ESMA, MiCA, régulat(eur|eurs|ion), réglementation, regulator(|s),
     interdi(t|ction), ban(s|ned), lawsuit, projet de loi`,
  ],
  ["macro", "Fed, BCE, ECB, FOMC, inflation, taux directeur(|s), (interest rate|rate cut)(|s)"],
  ["institutions", "ETF(|s), BlackRock, réserve stratégique, strategic reserve"],
  ["network", "halving, hard fork, panne, outage, delist(|s|ed|ing)"],
  ["amount", "milliard(|s), billion(|s), trillion(|s)"],
]);

/** Each theme counts once, unless it is denied. */
export function readImpact(title: string, summary: string): Impact {
  const found = [...themesIn(title), ...largeMoveIn(title), ...themesIn(summary)];
  const cues = found.filter(
    ({ theme }, index) => found.findIndex((other) => other.theme === theme) === index,
  );
  const points = cues.reduce((sum, { theme }) => sum + IMPACT_POINTS[theme], 0);
  if (points === 0) return { level: "low", cues };
  return { level: points >= HIGH_IMPACT_POINTS ? "high" : "medium", cues };
}

function themesIn(text: string): ImpactCue[] {
  return toClauses(text).flatMap((clause) =>
    findTerms(clause, THEMES)
      // In lower case these are French or English words: « un coup sec », « fed up ».
      .filter((match) => !/^(sec|Sec|fed|mica)$/.test(match.written) && !isNegated(clause, match))
      .map(({ value, written }) => ({ theme: value, term: written })),
  );
}

/** A percentage is a move only after a sign or a word that says so. */
const MOVE =
  /(?:[+−-]|(?:hausse|baisse|chute|bondit|grimpe|plonge|recule|envole) de |(?:gagne|perd|up|down|jumps|surges|soars|drops|falls|plunges) )((\d+(?:[.,]\d+)?)\s?%)/gi;

function largeMoveIn(title: string): ImpactCue[] {
  return [...title.matchAll(MOVE)]
    .filter(([, , figure = ""]) => Number(figure.replace(",", ".")) >= LARGE_MOVE_PERCENT)
    .map(([, term = ""]) => ({ theme: "move", term }));
}
