import type { Amount } from "../../ledger/entry";
import { toAsset } from "../cells/assets";
import { embeddedDecimal } from "../cells/figures";

const AMOUNT = /(?<![\w.,])(\d(?:[\d.,]|\s(?=\d))*)\s(?:[€$£]\s)?([A-Z0-9]*[A-Z][A-Z0-9]*)\b/gi;
const LONGEST_NOTE = 300;

/** The amounts in « Converted 0.1 BTC to 2 ETH » or « Sold 1 ETH for 0.04 BTC on ETH-BTC at 0.041 BTC/ETH ». */
export function amountsInNote(note: string): Amount[] {
  return [...note.slice(0, LONGEST_NOTE).matchAll(AMOUNT)].flatMap(
    ([, digits = "", ticker = ""]) => {
      // Only English notes group thousands with a comma.
      const isEnglish = /^(converted|bought|sold)/i.test(note);
      const quantity = embeddedDecimal(
        isEnglish || digits.includes(".") ? digits : digits.replace(",", "."),
      );
      const asset = toAsset(ticker);
      return quantity && asset ? [{ asset, quantity }] : [];
    },
  );
}
