export interface Brand {
  name: string;
  /** For search engines and link previews, on pages that have none of their own. */
  description: string;
}

export const DEFAULT_BRAND: Brand = {
  name: "Vigie",
  description:
    "Une analyse des marchés crypto qui montre ses calculs : chaque prix a sa source et son âge, chaque chiffre se vérifie.",
};

/** Our texts are written with the default name. This gives a copy of them under the site's own. */
export function underBrand<T>({ name }: Brand, texts: T): T {
  if (name === DEFAULT_BRAND.name) return texts;
  const rename = (_key: string, value: unknown): unknown =>
    typeof value === "string" && !value.startsWith("http")
      ? value.replace(/\bVigie\b/g, () => name)
      : value;
  return JSON.parse(JSON.stringify(texts), rename);
}
