export const MAX_FILE_BYTES = 15_000_000;
export const MAX_ROWS = 60_000;
/** A workbook's XML, once unzipped. */
export const MAX_INFLATED_BYTES = 60_000_000;
/** How far down a header is looked for. */
export const MAX_TITLE_ROWS = 50;
export const MAX_LINES = MAX_TITLE_ROWS + MAX_ROWS;
