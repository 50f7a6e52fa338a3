const NUMBER = /^[+-]?(\d{1,3}(\s\d{3})+|\d*)([.,]\d+)?$/;

/** Reads `1 234,56` and `1234.56`. Anything else, `1,234.56` included, is null: never a guess. */
export function parseTypedNumber(typed: string): number | null {
  const text = typed.trim();
  if (!NUMBER.test(text) || !/\d/.test(text)) return null;
  const value = Number(text.replace(/\s/g, "").replace(",", "."));
  return Number.isFinite(value) ? value : null;
}
