import type { TextInput } from "~/http/text-input";

const NUMBERED = /^([a-z]+)_(\d{1,3})$/;

/** The fields `price_0`, `asset_0`, `price_1`… of a form that is a grid, as a list of rows. */
export function numberedRows(fields: TextInput): TextInput[] {
  const rows: TextInput[] = [];
  for (const [name, value] of Object.entries(fields)) {
    const [, key, index] = NUMBERED.exec(name) ?? [];
    if (key) rows[Number(index)] = { ...rows[Number(index)], [key]: value };
  }
  return rows;
}
