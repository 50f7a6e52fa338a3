import { foldAccents } from "./fold-accents";

const VARIANTS = ["aàâäá", "cç", "eéèêë", "iîïí", "nñ", "oôöó", "uùûüú", "yÿ", "'’"];

/** A GLOB pattern that ignores case and accents. SQLite's own LIKE and lower() know only ASCII. */
export function looseGlob(search: string): string {
  const classes = Array.from(foldAccents(search), (character) => {
    const variants = VARIANTS.find((group) => group.includes(character)) ?? character;
    const isSpecial = /[\p{L}'’*?[]/u.test(character);
    return isSpecial ? `[${variants}${variants.toUpperCase()}]` : character;
  });
  return `*${classes.join("")}*`;
}
