import { foldAccents } from "../../fold-accents";
import { respell } from "./spelling";

export interface Token {
  /** Without accents, mended. A number is written `1500.5`. */
  word: string;
  /** In capitals among small letters, or after a `$`: the way a ticker is written. */
  isMarked: boolean;
}

const GROUPED = /[1-9]\d{0,2}(?:\s\d{3}(?!\d))+(?:[.,]\d+)?/;
/** « 60.000 » is sixty thousand, where « 1.925 » is a price. */
const DOTTED = /[1-9]\d{0,2}\.\d00(?:\.000)*(?!\d)/;
const NUMBER = `(?:(?<![\\p{L}\\d])-)?(?:${GROUPED.source}|(${DOTTED.source})|\\d+(?:[.,]\\d+)?)`;
const SCALE = /\s?(?:k|mille|millions?)(?!\p{L})/u.source;
/** The rules only need to know that there is a date: it becomes the word `jjmm`. */
const NUMERIC_DATE = /\b(\d\d?[/.-]\d\d?[/.-]\d{2,4}|\d{4}-\d\d-\d\d|[0-3]?\d\/(0\d|1[0-2]))\b/g;
const TOKEN = new RegExp(`(${NUMBER})(${SCALE})?|\\$?\\p{L}+|[€$%<>&?!.,;\\n]`, "giu");

export function tokenise(question: string): Token[] {
  const text = question
    .normalize("NFC")
    .replace(/−/g, "-")
    .replace(NUMERIC_DATE, "jjmm")
    .replace(/\bETE\b/g, "épaule")
    .replace(/\bpour cents?\b/gi, "%")
    .replace(/\bs\/r\b/gi, "supports")
    .replace(/\bf ?& ?g\b/gi, "greed");
  const isShouted = !/\p{Ll}/u.test(text) && text.trim().includes(" ");
  return [...inDigits(text).matchAll(TOKEN)].flatMap(([typed, digits, dotted, scale]): Token[] => {
    if (digits) return [{ word: readNumber(digits, Boolean(dotted), scale), isMarked: false }];
    const isMarked = /^\$./.test(typed) || (!isShouted && /^\p{Lu}{2,}$/u.test(typed));
    const folded = foldAccents(typed.replace(/^\$(?=.)/, "").replace("\n", ";"));
    const words = respell(folded).split(" ").filter(Boolean);
    return words.map((word) => ({ word, isMarked: isMarked && word === folded }));
  });
}

/** « deux mille euros » becomes « 2000 euros ». */
function inDigits(text: string): string {
  return text.replace(
    /(\S+ )?\b(cents?|mille)\b(?= (?:euros|dollars|balles))/gi,
    (_, before = "", word) => {
      const count = Number(respell(before.trim()));
      const size = /mille/i.test(word) ? 1000 : 100;
      return count ? String(count * size) : `${before}${size}`;
    },
  );
}

function readNumber(digits: string, isDotted: boolean, scale: string | undefined): string {
  const value = Number(digits.replace(isDotted ? /\./g : /\s/g, "").replace(",", "."));
  const factor = scale ? (/million/i.test(scale) ? 1e6 : 1e3) : 1;
  return String(Number((value * factor).toPrecision(15)));
}
