import type { ReactElement } from "react";
import { formatPercent } from "~/copy/format";
import { classNames } from "./class-names";

export type ChangeProps = { fraction: number | null; decimals?: number; className?: string };

/** The colour follows the sign that is shown, so a move that rounds to zero stays neutral. */
export function Change({ fraction, decimals, className }: ChangeProps): ReactElement {
  const text = formatPercent(fraction, { signed: true, decimals });
  return (
    <span className={classNames("whitespace-nowrap tabular-nums", colorOf(text), className)}>
      {text}
    </span>
  );
}

export function colorOf(signedText: string): string {
  if (signedText.startsWith("+")) return "text-gain";
  return signedText.startsWith("-") ? "text-loss" : "text-muted";
}
