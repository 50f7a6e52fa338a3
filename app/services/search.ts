import { foldAccents } from "~/domain/fold-accents";
import { lineField } from "./fields";

export const searchField = lineField(200).default("");

/** Whatever the case and the accents. An empty search matches everything. */
export function matchesSearch(text: string, search: string): boolean {
  return foldAccents(text).includes(foldAccents(search));
}
