export interface LegalArticle {
  heading: string;
  paragraphs?: string[];
  /** Terms and what is said of each. */
  entries?: [string, string][];
}

export interface LegalSection {
  anchor: string;
  title: string;
  articles: LegalArticle[];
}
