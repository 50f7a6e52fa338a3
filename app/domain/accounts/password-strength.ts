export type PasswordStrength = "weak" | "fair" | "strong";

/** CNIL's 2022 recommendation: 50 bits where attempts are limited, 80 for a password alone. */
const FAIR_BITS = 50;
const STRONG_BITS = 80;

const ALPHABETS: [RegExp, number][] = [
  [/[a-z]/, 26],
  [/[A-Z]/, 26],
  [/\d/, 10],
  [/[^a-zA-Z\d]/, 33],
];

const WELL_KNOWN =
  /azerty(uiop)?|qwerty(uiop)?|motdepasse|password|bitcoin|crypto|vigie|0?1234(56?7?8?9?0?)?/gi;

/** A rough hint, never a rule: well-known runs and repetitions count as one character. */
export function passwordStrength(password: string): PasswordStrength {
  const distinct = password.replace(WELL_KNOWN, (run) => run.charAt(0)).replace(/(.+?)\1+/g, "$1");
  const alphabet = ALPHABETS.reduce(
    (sum, [kind, size]) => sum + (kind.test(distinct) ? size : 0),
    0,
  );
  const bits = distinct.length * Math.log2(alphabet);
  if (bits >= STRONG_BITS) return "strong";
  return bits >= FAIR_BITS ? "fair" : "weak";
}
