import type { MappingField } from "~/domain/imports/mapping";
import type { FormatId } from "~/domain/imports/reading";

export const FORMAT_NAMES: Record<FormatId, string> = {
  "binance-statement": "Binance, relevé des transactions",
  "binance-trades": "Binance, historique des trades",
  "binance-orders": "Binance, historique des ordres",
  "kraken-ledgers": "Kraken, registres (ledgers)",
  "kraken-trades": "Kraken, transactions (trades)",
  coinbase: "Coinbase",
  bitpanda: "Bitpanda",
  bitvavo: "Bitvavo",
  cryptocom: "Crypto.com",
  revolut: "Revolut",
  coinhouse: "Coinhouse",
  koinly: "Koinly",
  vigie: "Export Vigie",
  mapped: "Tableau, colonnes choisies",
};

export const COLUMN_NAMES: Record<MappingField, string> = {
  date: "Date",
  time: "Heure, si elle est à part",
  type: "Type d'opération",
  quantity: "Quantité",
  asset: "Actif",
  price: "Prix unitaire",
  total: "Montant total",
  currency: "Devise du prix",
  sentQuantity: "Quantité envoyée",
  sentAsset: "Actif envoyé",
  receivedQuantity: "Quantité reçue",
  receivedAsset: "Actif reçu",
  feeQuantity: "Frais",
  feeAsset: "Actif des frais",
  account: "Compte",
  note: "Note",
};
