import { withoutTimes } from "./times";

export interface Amount {
  value: number;
  unit?: "EUR" | "USD" | "percent" | "coin";
}

/** `amount` is the first one that no word introduces. */
export type Amounts = Partial<
  Record<"stop" | "target" | "entry" | "capital" | "risk" | "amount", Amount>
>;

const AMOUNT = /(-?\d[\d.]*(?:e-\d+)?)(?: (eur|usd|pct|@[A-Z]+)\b)?/.source;
const LINK = "(?: (?:a|de|d|est|vers|sous|loss|que|max|maximum|plus|au|seulement|environ))*";
const UNITS: Record<string, Amount["unit"]> = { eur: "EUR", usd: "USD", pct: "percent" };

function role(before: string, after: string): RegExp {
  return new RegExp(`\\b(?:${before})${LINK} ${AMOUNT}|${AMOUNT} de (?:${after})\\b`);
}

const ROLES = [
  ["stop", role("stop|stoploss", "stop")],
  ["target", role("objectif|cible|target|profit|vise", "objectif")],
  ["entry", role("entree|entre|rentre|entry|achat(?= a)|achete(?= a)", "entree")],
  ["capital", role("capital|compte|portefeuille|budget", "capital|budget")],
  ["risk", role("risqu\\w*|perdre|perte", "risque|perte")],
] as const;

const SHARES = [
  [50, /moitie/],
  [33.33, /\btiers\b/],
  [25, /\bquart\b/],
  [100, /\b(tout|tous|toutes|totalite)\b/],
] as const;

const MULTIPLE = /\b(?:x|fois|multipli\w+ par) (\d[\d.]*)|\bdivis\w+ par (\d[\d.]*)/;

/** « x3 », « double » or « divisé par 2 », as a change in percent. */
function readMultiple(text: string): Amount | undefined {
  const spelt = text.replace(/\bdoubl\w+/, "x 2").replace(/\btripl\w+/, "x 3");
  const [, times, divisor] = MULTIPLE.exec(spelt) ?? [];
  const factor = times ? Number(times) : 1 / Number(divisor);
  return Number.isFinite(factor) ? { value: (factor - 1) * 100, unit: "percent" } : undefined;
}

export function readAmounts(clause: string): Amounts {
  let text = withoutTimes(clause).replace(/\busd (\d[\d.]*)(?! (eur|usd|pct))/g, "$1 usd");
  const amounts: Amounts = {};
  for (const [name, spelling] of ROLES) {
    const match = spelling.exec(text);
    if (!match) continue;
    amounts[name] = toAmount(match[1] ?? match[3], match[2] ?? match[4]);
    text = text.replace(spelling, "");
  }
  const [, value, unit] = new RegExp(AMOUNT).exec(text) ?? [];
  const share = SHARES.find(([, spelling]) => spelling.test(text))?.[0];
  const multiple = unit ? undefined : readMultiple(text);
  if (multiple) amounts.amount = multiple;
  else if (value) amounts.amount = toAmount(value, unit);
  else if (share) amounts.amount = { value: share, unit: "percent" };
  return amounts;
}

function toAmount(value: string | undefined, unit: string | undefined): Amount {
  return { value: Number(value), unit: unit ? (UNITS[unit] ?? "coin") : undefined };
}

export function currencyOf(amount: Amount | undefined): "EUR" | "USD" | undefined {
  return amount?.unit === "EUR" || amount?.unit === "USD" ? amount.unit : undefined;
}

/** The value, if the amount is written in one of these units. */
export function valueIn(
  amount: Amount | undefined,
  ...units: Amount["unit"][]
): number | undefined {
  return amount && units.includes(amount.unit) ? Math.abs(amount.value) : undefined;
}
