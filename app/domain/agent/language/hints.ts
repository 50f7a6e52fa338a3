import type { Intent } from "./intents";

type Hints = readonly (readonly [Intent, RegExp])[];

/** Beside a coin the subject is certain, so a vague word is enough. */
const WITH_ASSET: Hints = [
  ["risk", /\b(j ai|ai je) trop\b/g],
  [
    "holdings",
    /\b(j (en )?ai|ai je) (du|de|des|encore)\b|\b(mon|ma) @|\bsolde|rapport[ea]|\bpru\b/g,
  ],
  ["indicator", /risque\b|danger|nerveu|agite|instable|secou/g],
  ["signals", /objectif|\bcalls?\b|\bentree|\bsortie|\bshort|\bswing|\bscalp/g],
  ["levels", /\bstop|rebond|casse|cassure|breakout|obstacle|palier|\bniveau/g],
  ["patterns", /\bforme|dessin|\bbougie/g],
  ["news", /dernieres\b|nouveau|raconte|buzz|\bhack|\betf\b|proces|mise a jour/g],
  ["quote", /record|sommet|maximum|minimum|\bdepuis|aujourd hui|\bcher\b|equiva|\bchute/g],
];

/** Without one, a hint must also show that the question is about trading. */
const WITHOUT_ASSET: Hints = [
  ["risk", /(peur|inquiet\w*|crain\w+) pour m|tout perdre|securis|a l abri|\bexposition/g],
  [
    "holdings",
    /\b(mon|mes) (bilan|trades|economies|resultats?|sous)\b|(valeur|solde|etat) d\w+ (mon )?compte|j en suis ou|ou j en suis|ou en suis je|\bje (perds|gagne)\b|\bpru\b/g,
  ],
  ["signals", /\bcalls?\b|\bsetups?\b|\bentrees\b|\b(swing|scalp)/g],
  ["sentiment", /investisseurs|\bfoule|\btraders\b|\bfomo\b/g],
  [
    "scanner",
    /ca (bouge|monte|baisse|chute)|(idees?|regarder) .*(jour|matin|soir|semaine)|\b(hausses|baisses|gagnants|perdants|mouvements|seance|resume|recap)\b/g,
  ],
];

/** For a question that no rule knows: the intent with the most hints, the first of those tied. */
export function guessIntent(text: string): Intent | undefined {
  const scored = (text.includes("@") ? WITH_ASSET : WITHOUT_ASSET)
    .map(([intent, hints]) => ({ intent, count: text.match(hints)?.length ?? 0 }))
    .filter(({ count }) => count > 0);
  return scored.sort((a, b) => b.count - a.count)[0]?.intent;
}
