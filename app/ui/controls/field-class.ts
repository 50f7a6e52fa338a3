/** The box of a text field or a select. 16 px on phones: iOS zooms in on anything smaller. */
export const FIELD_CLASS =
  "block w-full min-w-0 rounded-lg border border-line-field bg-surface text-base text-ink " +
  "transition-colors placeholder:text-faint focus-visible:-outline-offset-1 sm:text-sm " +
  "disabled:opacity-50 aria-invalid:border-danger aria-invalid:outline-danger";
