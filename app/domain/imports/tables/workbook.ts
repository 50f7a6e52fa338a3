import { DAY_MS } from "../../durations";
import type { ZippedXml } from "./zipped-xml";

/** What the cells of every sheet refer to. */
export interface Workbook {
  texts: string[];
  /** By style number. */
  isDateStyle: boolean[];
  /** The day that a date counts from. */
  epochMs: number;
}

/** ECMA-376, part 1, 18.8.30: the built-in formats that show a date or a time. */
const DATE_FORMAT_IDS = "14 15 16 17 18 19 20 21 22 45 46 47".split(" ");
const LAST_SERIAL = 100_000;

export function readWorkbook(zip: ZippedXml): Workbook {
  let epochMs = Date.UTC(1899, 11, 30);
  zip.read("xl/workbook.xml", {
    open(name, attributes): void {
      const isFrom1904 = name === "workbookPr" && /^(1|true)$/.test(attributes().date1904 ?? "");
      if (isFrom1904) epochMs = Date.UTC(1904, 0, 1);
    },
  });
  return { texts: readTexts(zip), isDateStyle: readDateStyles(zip), epochMs };
}

/** A number cell as text. A date is given to the millisecond, a time of day without a date. */
export function numberText(value: number, style: number, workbook: Workbook): string {
  const isDate = workbook.isDateStyle[style] && value >= 0 && value < LAST_SERIAL;
  if (!isDate) return String(value);
  const iso = new Date(workbook.epochMs + Math.round(value * DAY_MS)).toISOString();
  const text = iso.replace("T", " ").replace(/(\.000)?Z$/, "");
  return value < 1 ? text.slice(11) : text.replace(" 00:00:00", "");
}

function readTexts(zip: ZippedXml): string[] {
  const texts: string[] = [];
  let isInText = false;
  zip.read("xl/sharedStrings.xml", {
    open(name): void {
      if (name === "si") texts.push("");
      isInText = name === "t";
    },
    text(text): void {
      if (isInText) texts[texts.length - 1] += text;
    },
    close(): void {
      isInText = false;
    },
  });
  return texts;
}

function readDateStyles(zip: ZippedXml): boolean[] {
  const dateFormats = new Set(DATE_FORMAT_IDS);
  const styles: boolean[] = [];
  let isInCellStyles = false;
  zip.read("xl/styles.xml", {
    open(name, attributes): void {
      const { numFmtId = "", formatCode = "" } = attributes();
      if (name === "numFmt" && showsDate(formatCode)) dateFormats.add(numFmtId);
      if (name === "cellXfs") isInCellStyles = true;
      if (name === "xf" && isInCellStyles) styles.push(dateFormats.has(numFmtId));
    },
  });
  return styles;
}

function showsDate(formatCode: string): boolean {
  const withoutLiterals = formatCode.replace(/&quot;.*?&quot;|".*?"|\[.*?\]|\\./g, "");
  return /yy|dd|h:m|m:s/i.test(withoutLiterals);
}
