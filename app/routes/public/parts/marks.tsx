import type { ReactElement } from "react";

export function Soon(): ReactElement {
  return <span className="site-tag">Bientôt</span>;
}

/** Goes with every figure that is not measured: unlabelled, it would be a misleading claim. */
export function DemoLabel(): ReactElement {
  return <p className="site-demo-label">Données de démonstration</p>;
}
