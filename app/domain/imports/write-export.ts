import type { Amount, AnswerKind, Entry, Movement } from "../ledger/entry";
import type { TypedPrice } from "../prices/price-data";

export const EXPORT_COLUMNS = {
  time: "Date (UTC)",
  type: "Type",
  account: "Compte",
  toAccount: "Vers le compte",
  sent: "Quantité envoyée",
  sentAsset: "Actif envoyé",
  received: "Quantité reçue",
  receivedAsset: "Actif reçu",
  fee: "Frais",
  feeAsset: "Actif des frais",
  cashPaid: "Soulte versée",
  cashReceived: "Soulte reçue",
  cashAsset: "Devise de la soulte",
  worth: "Valeur",
  worthAsset: "Devise de la valeur",
  answer: "Origine ou destination",
  note: "Note",
} as const;

export const EXPORT_HEADER: readonly string[] = Object.values(EXPORT_COLUMNS);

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

export const PRICE_WORD = "prix";

export const ANSWER_WORDS: Readonly<Record<AnswerKind, string>> = {
  "own-wallet": "wallet personnel",
  purchase: "achat",
  payment: "paiement",
  gift: "don",
};

/** An answer's own worth takes the place of the movement's, as it does in the books. */
export type AnsweredMovement = Movement & Pick<Entry, "answer">;

/** A row under `EXPORT_HEADER`, which `readExport` reads back as the same movement. */
export function exportCells(movement: AnsweredMovement): string[] {
  const { cash, answer } = movement;
  return [
    new Date(movement.timeMs).toISOString(),
    KIND_WORDS[movement.kind],
    protectText(movement.account),
    protectText(movement.toAccount),
    ...amountCells(movement.sent),
    ...amountCells(movement.received),
    ...amountCells(movement.fee),
    cash?.direction === "paid" ? withComma(cash.quantity) : "",
    cash?.direction === "received" ? withComma(cash.quantity) : "",
    protectText(cash?.asset),
    ...amountCells(answer?.worth ?? movement.worth),
    answer ? ANSWER_WORDS[answer.kind] : "",
    protectText(movement.note),
  ];
}

/** A typed price is a row too: the asset, and what one unit of it is worth. */
export function priceCells({ asset, atMs, currency, price }: TypedPrice): string[] {
  const cells: Record<string, string> = {
    time: new Date(atMs).toISOString(),
    type: PRICE_WORD,
    receivedAsset: protectText(asset),
    worth: withComma(price),
    worthAsset: currency,
  };
  return Object.keys(EXPORT_COLUMNS).map((column) => cells[column] ?? "");
}

function amountCells(amount: Amount | undefined): string[] {
  return [withComma(amount?.quantity), protectText(amount?.asset)];
}

/** So that a French spreadsheet sees a number. */
function withComma(quantity = ""): string {
  return quantity.replace(".", ",");
}

/** An apostrophe keeps a spreadsheet from running the cell; the reader takes exactly one off. */
function protectText(text = ""): string {
  return /^[=+\-@'"\s]/.test(text) ? `'${text}` : text;
}
