import { readSpelled, SPELLED } from "./number-words";

export type UnitKind = "percent" | "dollar" | "euro" | "other";

/** A number as someone wrote it, from its sign to its unit. */
export interface Figure {
  text: string;
  index: number;
  /** Without the sign. `64,000` has two readings, and digits that we cannot read have none. */
  readings: number[];
  unit: UnitKind | null;
  isSpelled: boolean;
}

const UNITS: Record<UnitKind, string> = {
  percent: "%|٪|pour[ -]?cents?|per ?cent|pct|points? de pourcentage",
  dollar: String.raw`\$(?: ?US)?|US\$|USD[TC]?|dollars?`,
  euro: "€|EUR|euros?|balles",
  other: String.raw`[\p{Sc}‰×]|x|centimes?|sats?|satoshis?|BTC|ETH|SOL|XRP|bitcoins?|ethers?|jetons?|pts|bps|pips?`,
};
const SCALES: [string, number][] = [
  ["k|mille|thousand", 1e3],
  ["mds?|mrds?|bn|b|milliards?|billions?", 1e9],
  ["m|millions?", 1e6],
];

const END = String.raw`(?![\p{L}'’])`;
const SCALE = `(?:${SCALES.map(([names]) => names).join("|")})`;
const UNIT = `(?:${Object.values(UNITS).join("|")})`;
const NUMERAL = String.raw`[\p{N}〇一二三四五六七八九十百千万萬億亿🔟💯]`;
const DIGITS = String.raw`${NUMERAL}+(?:[ '’]\d{3}(?!\d)|[.,٫٬⁄]${NUMERAL}+)*`;

/** The source of a pattern for what makes the number before it an amount: ` k€`, ` pour cent`. */
export const SUFFIX = `(?: ?(?<scale>${SCALE})(?:${END}|(?=${UNIT})))?(?: ?(?:de |d['’])?(?<unit>${UNIT})${END})?`;

const FIGURE = new RegExp(
  String.raw`(?:(?<![\p{L}\p{N}])[-+−](?=\S))?(?<before>[$€£])?(?:(?<digits>${DIGITS})|(?<words>${SPELLED}))${SUFFIX}`,
  "giu",
);

/** Expects text that went through `toPlainText`. */
export function findFigures(text: string): Figure[] {
  return [...text.matchAll(FIGURE)].map(({ 0: written, index, groups = {} }) => {
    const { digits, words = "", scale = "", before, unit = before } = groups;
    const factor = SCALES.find(([names]) => isOneOf(names, scale))?.[1] ?? 1;
    const values = digits ? readDigits(digits) : [readSpelled(words)];
    return {
      text: written,
      index,
      readings: values
        .filter(Number.isFinite)
        .map((value) => Number((value * factor).toPrecision(15))),
      unit: unit ? kindOf(unit) : null,
      isSpelled: !digits,
    };
  });
}

function kindOf(unit: string): UnitKind {
  const kinds = Object.keys(UNITS) as UnitKind[];
  return kinds.find((kind) => isOneOf(UNITS[kind], unit)) ?? "other";
}

function isOneOf(names: string, text: string): boolean {
  return new RegExp(`^(?:${names})$`, "iu").test(text);
}

function readDigits(digits: string): number[] {
  const bare = digits.replace(/[ '’]/g, "");
  const french = /^(\d+|[1-9]\d{0,2}(\.\d{3})+)(,\d+)?$/.test(bare);
  const english = /^(\d+|[1-9]\d{0,2}(,\d{3})+)(\.\d+)?$/.test(bare);
  return [
    ...(french ? [Number(bare.replaceAll(".", "").replace(",", "."))] : []),
    ...(english ? [Number(bare.replaceAll(",", ""))] : []),
  ];
}
