import { isCurrency } from "~/domain/ledger/currencies";
import { PARIS } from "~/domain/paris";
import type { Doubts } from "~/domain/tax/report";
import type { MissingPrice } from "~/domain/tax/valuer";
import { formatDate, plural } from "../format";

export function describeMissing({ asset, atMs }: MissingPrice): string {
  const what = isCurrency(asset) ? `Le taux de change de ${asset}` : `Le prix de ${asset}`;
  return `${what} en euros manque pour le ${formatDate(atMs, PARIS)}.`;
}

export function describeUnanswered(count: number): string {
  const transfers = plural(count, "dépôt ou retrait attend", "dépôts ou retraits attendent");
  return `${transfers} votre réponse. D'ici là, les actifs retirés comptent comme détenus, et les actifs déposés comme obtenus gratuitement.`;
}

export function describeShortfall({ asset, timeMs }: Doubts["shortfalls"][number]): string {
  return `Le solde de ${asset} est négatif lors de la cession du ${formatDate(timeMs, PARIS)} : un achat ou un dépôt manque, et son coût compte pour zéro.`;
}

export function describeDoubts({ unanswered, shortfalls }: Doubts): string[] {
  const transfers = unanswered > 0 ? [describeUnanswered(unanswered)] : [];
  return [...transfers, ...shortfalls.map(describeShortfall)];
}
