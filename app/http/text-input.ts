/** Form fields or query parameters under a service's keys: `display_name` is `displayName`. */
export type TextInput = Record<string, string | string[]>;

/** A repeated name gives a list. Files are left out. */
export function groupByName(entries: Iterable<[string, FormDataEntryValue]>): TextInput {
  const grouped = new Map<string, string[]>();
  for (const [name, value] of entries) {
    if (typeof value !== "string") continue;
    const values = grouped.get(name) ?? [];
    values.push(value);
    grouped.set(name, values);
  }
  return Object.fromEntries(
    Array.from(grouped, ([name, values]) => [name, values.length > 1 ? values : values.join("")]),
  );
}

export function toTextInput(entries: Iterable<[string, FormDataEntryValue]>): TextInput {
  return groupByName(Array.from(entries, ([name, value]) => [toInputKey(name), value]));
}

export function toFieldName(inputKey: string): string {
  return inputKey.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

function toInputKey(fieldName: string): string {
  return fieldName.replace(/(?<=[a-z])_([a-z])/g, (_, letter: string) => letter.toUpperCase());
}
