/** Lower case, no accents, single spaces: how operation names are compared. */
export function toWord(text: string): string {
  const plain = /^[ -~]*$/.test(text) ? text : text.normalize("NFKD").replace(/\p{M}/gu, "");
  return plain.toLowerCase().replace(/\s+/g, " ").trim();
}

/** Letters alone: how headers are compared. `User_ID` and `User ID` are one. */
export function toHeaderName(text: string): string {
  return toWord(text).replace(/[^a-z]/g, "");
}

/** Looks up the meaning of a name in lists of names separated by commas. */
export function vocabulary<Meaning extends string>(
  lists: Record<Meaning, string>,
): ReadonlyMap<string, Meaning> {
  return new Map(
    (Object.entries(lists) as [Meaning, string][]).flatMap(([meaning, names]) =>
      names.split(",").map((name) => [toWord(name), meaning] as const),
    ),
  );
}
