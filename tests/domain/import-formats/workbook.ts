import { strToU8, zipSync } from "fflate";

export type SheetCell = string | number | { serial: number };

/** A workbook as Excel writes one: shared texts, 17 digits in numbers, dates as styled serials. */
export function workbook(sheets: SheetCell[][][], properties = ""): Uint8Array {
  const texts = new Map<string, number>();
  const cellXml = (cell: SheetCell, at: string): string => {
    if (cell === "") return "";
    if (typeof cell === "number") return `<c r="${at}"><v>${cell.toPrecision(17)}</v></c>`;
    if (typeof cell !== "string") return `<c r="${at}" s="1"><v>${cell.serial}</v></c>`;
    if (!texts.has(cell)) texts.set(cell, texts.size);
    return `<c r="${at}" t="s"><v>${texts.get(cell)}</v></c>`;
  };
  const rowXml = (row: SheetCell[], index: number): string => {
    const cells = row.map((cell, at) =>
      cellXml(cell, `${String.fromCharCode(65 + at)}${index + 1}`),
    );
    return `<row r="${index + 1}">${cells.join("")}</row>`;
  };
  const files: Record<string, string> = {};
  for (const [index, rows] of sheets.entries()) {
    files[`xl/worksheets/sheet${index + 1}.xml`] =
      `<worksheet><sheetData>${rows.map(rowXml).join("")}</sheetData></worksheet>`;
  }
  const items = [...texts.keys()].map(
    (text) =>
      `<si><t>${text.replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/>/g, "&gt;")}</t></si>`,
  );
  files["xl/sharedStrings.xml"] = `<sst>${items.join("")}</sst>`;
  files["xl/workbook.xml"] = `<workbook><workbookPr ${properties}/></workbook>`;
  files["xl/styles.xml"] =
    `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="dd/mm/yyyy\\ hh:mm"/></numFmts>
    <cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>`;
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])),
  );
}
