export const MAX_FILE_BYTES = 15_000_000;
export const MAX_ROWS = 60_000;
/** A workbook's sheet and texts, once unzipped. */
export const MAX_INFLATED_BYTES = 60_000_000;
