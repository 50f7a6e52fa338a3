/** The French side of one call. The rest of its documentation comes from its schemas. */
export interface CallGuide {
  title: string;
  note?: string;
  /** For its example, which a test runs as printed. */
  query?: Record<string, string>;
  body?: object;
  /** The shell variable in which later examples expect the id that this call answers. */
  gives?: string;
  /** Parameters that mean here something else than in `GLOSSARY`. */
  terms?: Record<string, string>;
}

export interface Chapter {
  /** Its anchor on the page, and its tag in OpenAPI. */
  tag: string;
  title: string;
  lead: string;
  /** By operation id, in an order in which the examples can be run. */
  calls: Record<string, CallGuide>;
}
