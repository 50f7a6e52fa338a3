import type { Specialist } from "~/domain/agent/specialists";

export const SPECIALIST_TEXT: Record<Specialist, { name: string; field: string }> = {
  "alpha-analyst": { name: "Alpha Analyst", field: "Portefeuille et impôt" },
  "signal-master": { name: "Signal Master", field: "Entrées et sorties" },
  "guardian-risk": { name: "Guardian Risk", field: "Risque et alertes" },
  "opportunity-hunter": { name: "Opportunity Hunter", field: "Scanner et actualité" },
};
