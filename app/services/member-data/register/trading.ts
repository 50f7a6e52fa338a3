import { books, imports, ledgerEntries, portfolioBooks, typedPrices } from "~db/schema/ledger";
import { userPortfolios } from "~db/schema/portfolios";
import { byId, type Holding, holding } from "../holding";

export const TRADING_DATA: Holding[] = [
  holding(userPortfolios, byId(userPortfolios.userId), ["id", "name", "isDefault", "currency"]),
  holding(imports, byId(imports.userId), ["id", "portfolioId", "status"]),
  holding(ledgerEntries, byId(ledgerEntries.userId), [
    "id",
    "portfolioId",
    "importId",
    "timeMs",
    "kind",
    "account",
    "toAccount",
    "sentAsset",
    "sentQuantity",
    "receivedAsset",
    "receivedQuantity",
    "feeAsset",
    "feeQuantity",
    "cashAsset",
    "cashQuantity",
    "worthAsset",
    "worthQuantity",
    "note",
    "answer",
  ]),
  holding(typedPrices, byId(typedPrices.userId), ["asset", "atMs", "currency", "price"]),
  // Computed from the entries.
  holding(books, byId(books.userId), []),
  holding(portfolioBooks, byId(portfolioBooks.userId), []),
];
