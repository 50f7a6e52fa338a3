import type { Figure } from "~/ui/drawing";

const SIZE = { width: 320, height: 132 };

/** What each tool is for, at a glance. */
export const SKETCHES = {
  agent: {
    ...SIZE,
    paths: [
      ["fill-raised", "M118 6h194q8 0 8 8v24H118q-8 0-8-8V14q0-8 8-8"],
      ["fill-accent/8 stroke-accent/30", "M1 52h257q8 0 8 8v60q0 8-8 8H9q-8 0-8-8z"],
    ],
    labels: [
      ["fill-ink", 124, 26, "Où en est le bitcoin ce matin ?"],
      ["fill-ink", 15, 75, "Tendance haussière, RSI à 58."],
      ["fill-ink", 15, 93, "La résistance a tenu deux fois."],
      ["fill-accent", 15, 115, "Source : analyse en 4 heures"],
    ],
  },
  tracker: {
    ...SIZE,
    paths: [
      ["stroke-line", "M0 44h320M0 88h320"],
      ["stroke-6 stroke-raised", "M220 22h96M220 66h96M220 110h96"],
      ["stroke-6 stroke-accent", "M220 22h82M220 66h58M220 110h34"],
    ],
    labels: [
      ["fill-ink", 0, 26, "Volume inhabituel sur SOL"],
      ["fill-ink", 0, 70, "Le BTC domine l'actualité"],
      ["fill-ink", 0, 114, "Les mentions d'ETH montent"],
    ],
  },
  patterns: {
    ...SIZE,
    paths: [
      [
        "fill-accent/10",
        "m64 48 12 26 10-6 20 38 20-32 9 6 23-32 18 34 10-7 22 31 18-36 9 7 15-29z",
      ],
      ["stroke-line-field [stroke-dasharray:3_5]", "M0 48h320"],
      [
        "stroke-2 stroke-accent",
        "m2 12 20 16 14-8 28 28 12 26 10-6 20 38 20-32 9 6 23-32 18 34 10-7 22 31 18-36 9 7 15-29 16-16 14 10 36-34",
      ],
      ["stroke-8 stroke-ink", "M106 106h0M208 106h0"],
    ],
    labels: [
      ["fill-faint", 124, 38, "Ligne de cou"],
      ["fill-ink", 120, 128, "Double creux"],
    ],
  },
  risk: {
    ...SIZE,
    paths: [
      ["fill-gain/10", "M96 12h136v72H96z"],
      ["fill-loss/12", "M96 84h136v36H96z"],
      ["stroke-gain", "M96 12h136"],
      ["stroke-line-field", "M96 84h136"],
      ["stroke-loss", "M96 120h136"],
      ["stroke-2 stroke-ink", "m2 62 18 18 16-10 22 30 18-8 20-8 18 12 22-30 16 10 26-32 14 8"],
    ],
    labels: [
      ["fill-gain", 242, 16, "Objectif +2 %"],
      ["fill-muted", 242, 88, "Entrée"],
      ["fill-loss", 242, 124, "Stop -1 %"],
    ],
  },
  portfolio: {
    ...SIZE,
    paths: [
      ["stroke-10 stroke-accent", "M68 12.5a54 54 0 0 1 0 107"],
      ["stroke-10 stroke-series-1", "M53 119.5a54 54 0 0 1-46-63"],
      ["stroke-10 stroke-series-3", "M11 43a54 54 0 0 1 42-30.5"],
      ["stroke-line", "M160 48h160M160 84h160"],
    ],
    labels: [
      ["fill-accent", 160, 34, "Bitcoin"],
      ["fill-series-1", 160, 70, "Ether"],
      ["fill-series-3", 160, 106, "Solana"],
      ["fill-ink", 290, 34, "50 %"],
      ["fill-ink", 290, 70, "30 %"],
      ["fill-ink", 290, 106, "20 %"],
    ],
  },
  community: {
    ...SIZE,
    paths: [
      ["stroke-line", "M0 44h320M0 88h320"],
      ["stroke-18 stroke-line-strong", "M266 22h0M288 22h0M288 66h0"],
      ["stroke-18 stroke-accent/50", "M310 22h0M310 66h0M310 110h0"],
    ],
    labels: [
      ["fill-ink", 0, 26, "# analyses-du-jour"],
      ["fill-ink", 0, 70, "# gestion-du-risque"],
      ["fill-ink", 0, 114, "# premiers-pas"],
    ],
  },
} satisfies Record<string, Figure>;
