import { formatNumber, MAX_DECIMALS } from "../format";

/** A number as its field shows it, with the digits that were typed and no others. */
export function toFieldText(value: number | undefined): string {
  if (value === undefined) return "";
  const [digits = "", exponent = "0"] = value.toExponential().split("e");
  const decimals = (digits.split(".")[1] ?? "").length - Number(exponent);
  return formatNumber(value, { decimals: Math.min(Math.max(decimals, 0), MAX_DECIMALS) });
}
