import type { Evidence } from "~/domain/agent/fact";
import type { Finding } from "../tool";

export const HELD = { isHeld: true };
export const PORTFOLIO_PATH = "/dashboard/portfolio";

export const EMPTY_PORTFOLIO: Finding = {
  summary: [
    "Votre portefeuille principal est vide. Importez l'export de votre plateforme ou saisissez une opération dans Portfolio, puis reposez-moi la question.",
  ],
  followUps: ["Comment va le marché ?"],
};

export function booksEvidence(nowMs: number, isSimulated: boolean): Evidence {
  const source = "Les opérations de votre portefeuille principal, aux derniers cours";
  return { asset: null, timeMs: nowMs, source, isSimulated, href: PORTFOLIO_PATH };
}
