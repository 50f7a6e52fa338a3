import type { DemoCounter } from "~/domain/demo-counter";

// None of these figures is measured: wherever one shows, so does the demonstration label.

const TRADERS: DemoCounter = { label: "Traders actifs", start: 12_847, step: [1, 3] };

export const HERO_COUNTERS: DemoCounter[] = [
  TRADERS,
  {
    label: "Précision",
    start: 94.3,
    step: [-0.3, 0.3],
    min: 90,
    max: 99.9,
    decimals: 1,
    unit: "%",
  },
  { label: "Profits cumulés", start: 2.4, step: [0, 0.012], decimals: 2, unit: "M€" },
];

export const COMMUNITY_COUNTERS: DemoCounter[] = [
  { label: "Membres VIP", start: 500, step: [1, 2] },
  { label: "Discussions actives", start: 23, step: [-3, 3], min: 15 },
  { label: "Taux de réussite", start: 95, step: [-1, 1], min: 93, max: 97, unit: "%" },
  { label: "Stratégies partagées", start: 12, step: [0, 0.6] },
];

export const TRACKER_COUNTERS: DemoCounter[] = [
  { label: "Marchés surveillés", start: 247, step: [0, 2] },
  TRADERS,
  { label: "Trades exécutés", start: 8432, step: [1, 9] },
];
