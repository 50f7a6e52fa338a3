import { books, imports, ledgerEntries, portfolioBooks, typedPrices } from "~db/schema/ledger";
import { userPortfolios } from "~db/schema/portfolios";
import { filedTaxForms } from "~db/schema/tax";
import { ticketHabits } from "~db/schema/tickets";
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
  holding(filedTaxForms, byId(filedTaxForms.userId), [
    "day",
    "line212",
    "line213",
    "line216",
    "line220",
    "line221",
    "line222",
  ]),
  holding(ticketHabits, byId(ticketHabits.userId), ["feePercent", "account"]),
  // Computed from the entries.
  holding(books, byId(books.userId), []),
  holding(portfolioBooks, byId(portfolioBooks.userId), []),
];
