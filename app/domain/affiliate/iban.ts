/** Without spaces, in capitals. Null unless its check digits hold (ISO 13616). */
export function parseIban(typed: string): string | null {
  const iban = typed.replace(/\s/g, "").toUpperCase();
  if (!/^[A-Z]{2}\d{2}[A-Z\d]{11,30}$/.test(iban)) return null;
  const digits = [...iban.slice(4), ...iban.slice(0, 4)].map((sign) => Number.parseInt(sign, 36));
  return BigInt(digits.join("")) % 97n === 1n ? iban : null;
}
