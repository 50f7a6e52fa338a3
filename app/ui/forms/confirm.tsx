import type { ReactElement, ReactNode } from "react";
import { ActionButton } from "./action-button";

type ConfirmProps = {
  label: string;
  name: string;
  fields?: Record<string, string>;
  /** What will be lost. */
  children: ReactNode;
};

/** A button that destroys text, behind a first click. */
export function Confirm({ label, children, ...form }: ConfirmProps): ReactElement {
  return (
    <details className="text-sm">
      <summary className="w-fit py-1 text-muted hover:text-ink">{label}</summary>
      <div className="flex flex-wrap items-center gap-3 py-2 text-muted">
        {children}
        <ActionButton {...form} variant="danger">
          Confirmer
        </ActionButton>
      </div>
    </details>
  );
}
