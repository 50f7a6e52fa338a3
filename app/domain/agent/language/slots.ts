import type { Currency } from "../../accounts/preferences";
import { type IndicatorName, isIndicatorName } from "../../indicators/registry";
import type { Screen } from "../screens";
import { TERM_SPELLINGS, TERMS, type Term } from "../terms";
import { type Amounts, readAmounts } from "./amounts";
import { readTimes, type Times } from "./times";

/** What a clause specifies. A follow-up keeps those that it does not replace. */
export interface Slots extends Times, Amounts {
  currency?: Currency;
  terms?: Term[];
  indicators?: IndicatorName[];
  period?: number;
  way?: "up" | "down";
  /** The amount is a level to reach (« à 50 000 »), not a move. */
  isPrice?: boolean;
  side?: "long" | "short";
  screen?: Screen;
}

const DOWN =
  /\b(baiss|chut|perd|tomb|(re)?descend|sous\b|dessous|inferieur|crash|krach|effondr|recul|corrig|divise|lach|plong|ecroul|cass\w+ le support)| -\d/;
const UP =
  /\b((re)?mont(e|ent|ait|er)\b|hausse|depass|dessus|superieur|prend|gagn|doubl|augment|explos)/;

const SCREENS: [Screen, RegExp][] = [
  ["watchlist", /favori|ma liste|que je suis/],
  ["oversold", /sur ?vend|sur ?vente|rsi.* (bas|faible|sous|inferieur)/],
  ["overbought", /sur ?achet|sur ?achat|rsi.* (haut|eleve|dessus|superieur)/],
  ["volume", /volume/],
  [
    "calm",
    /moins (volatil|risque|agite)|calme|stables?\b|tranquille|boug\w+ (pas|peu|le moins)|(peu|pas) (trop )?volatil/,
  ],
  ["volatile", /volatil|agite|bouge|plus risque/],
  ["uptrend", /haussier|bullish|opportunit|setup|surveiller|interessant|pepite/],
  ["downtrend", /baissier|bearish/],
  ["losers", /baiss|chut|perd|pire|flop|rouge|souffert|massacr|saign|ecroul|effondr|losers|recul/],
  [
    "gainers",
    /mont(e|ent)\b|hausse|gagn|meilleur|\btop\b|\bvert\b|perform|explos|progress|gainers|cartonne/,
  ],
];

export function readSlots(text: string, today: Parameters<typeof readTimes>[1]): Slots {
  const terms = TERMS.filter((term) => TERM_SPELLINGS[term].test(text));
  const indicators = terms.flatMap((term): IndicatorName[] => {
    if (term === "volatility") return ["atr"];
    if (term === "golden-cross") return ["sma"];
    return isIndicatorName(term) ? [term] : [];
  });
  const slots: Slots = {
    ...readTimes(text, today),
    ...readAmounts(text),
    currency: /\beur\b/.test(text) ? "EUR" : /\busd\b/.test(text) ? "USD" : undefined,
    terms: terms.length > 0 ? terms : undefined,
    indicators: indicators.length > 0 ? [...new Set(indicators)] : undefined,
    period:
      Number(
        /\b(?:rsi|[se]ma|mm[es]?|atr|adx|mobile|exponentielle)(?: a| des)? (\d+)\b(?! (?:h|heures?|d)\b)/.exec(
          text,
        )?.[1],
      ) || undefined,
    way: DOWN.test(text) ? "down" : UP.test(text) ? "up" : undefined,
    isPrice: /\ba \d/.test(text) || undefined,
    side: /\bshort|de vente|vendeur/.test(text)
      ? "short"
      : /\blongs?\b(?! terme)|d achat|acheteur/.test(text)
        ? "long"
        : undefined,
    screen: SCREENS.find(([, spelling]) => spelling.test(text))?.[0],
  };
  return Object.fromEntries(Object.entries(slots).filter(([, value]) => value !== undefined));
}
