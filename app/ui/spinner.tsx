import type { ReactElement } from "react";

/** Give a `label` unless the text beside it already says what is going on. */
export function Spinner({ label }: { label?: string }): ReactElement {
  return (
    <span role={label ? "status" : undefined} className="inline-flex shrink-0">
      <span className="size-4 animate-spin rounded-full border-2 border-current/25 border-t-current" />
      {label && <span className="sr-only">{label}</span>}
    </span>
  );
}
