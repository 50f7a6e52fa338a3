import type { ReactElement } from "react";

/**
 * Goes with every figure that is not measured: unlabelled, it would be a misleading claim.
 * Measured ones bring their own `text`.
 */
export function DemoLabel({ text = "Données de démonstration" }: { text?: string }): ReactElement {
  return <p className="site-demo-label">{text}</p>;
}
