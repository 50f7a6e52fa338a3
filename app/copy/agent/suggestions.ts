import type { Specialist } from "~/domain/agent/specialists";

export const SUGGESTIONS: Record<Specialist, readonly string[]> = {
  "alpha-analyst": [
    "Combien vaut mon portefeuille ?",
    "Combien d'impôt vais-je payer cette année ?",
  ],
  "signal-master": ["Analyse le bitcoin en 4 h", "Y a-t-il des signaux en cours ?"],
  "guardian-risk": [
    "Mon portefeuille est-il risqué ?",
    "Quelle taille de position sur ETH pour risquer 100 € ?",
  ],
  "opportunity-hunter": ["Qu'est-ce qui monte cette semaine ?", "Compare BTC, ETH et SOL"],
};
