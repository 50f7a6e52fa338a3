import interUrl from "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?url";

/** The one font file that `styles.css` uses, for `<link rel="preload">`. */
export const FONT_URL: string = interUrl;
