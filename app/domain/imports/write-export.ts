import type { Amount, Movement } from "../ledger/entry";

export const EXPORT_HEADER = [
  "Date (UTC)",
  "Type",
  "Compte",
  "Vers le compte",
  "Quantité envoyée",
  "Actif envoyé",
  "Quantité reçue",
  "Actif reçu",
  "Frais",
  "Actif des frais",
  "Soulte versée",
  "Soulte reçue",
  "Devise de la soulte",
  "Valeur",
  "Devise de la valeur",
  "Note",
] as const;

export const KIND_WORDS: Readonly<Record<Movement["kind"], string>> = {
  buy: "achat",
  sell: "vente",
  swap: "échange",
  deposit: "dépôt",
  withdrawal: "retrait",
  transfer: "transfert",
  reward: "récompense",
  spend: "paiement",
  gift: "don",
  fee: "frais",
};

/** A row under `EXPORT_HEADER`, which `readExport` reads back as the same movement. */
export function exportCells(movement: Movement): string[] {
  const { cash } = movement;
  return [
    new Date(movement.timeMs).toISOString(),
    KIND_WORDS[movement.kind],
    protectText(movement.account),
    protectText(movement.toAccount),
    ...amountCells(movement.sent),
    ...amountCells(movement.received),
    ...amountCells(movement.fee),
    cash?.direction === "paid" ? cash.quantity : "",
    cash?.direction === "received" ? cash.quantity : "",
    protectText(cash?.asset),
    ...amountCells(movement.worth),
    protectText(movement.note),
  ];
}

function amountCells(amount: Amount | undefined): string[] {
  return [amount?.quantity ?? "", protectText(amount?.asset)];
}

/** An apostrophe keeps a spreadsheet from running the cell; the reader takes exactly one off. */
function protectText(text = ""): string {
  return /^[=+\-@'"\s]/.test(text) ? `'${text}` : text;
}
