import { importDrafts, importParts, importTraces } from "~db/schema/imports";
import { books, imports, ledgerEntries, portfolioBooks, typedPrices } from "~db/schema/ledger";
import { userPortfolios } from "~db/schema/portfolios";
import { riskLimits } from "~db/schema/risk";
import { filedTaxForms } from "~db/schema/tax";
import { ticketHabits } from "~db/schema/tickets";
import { byId, type Holding, holding, through } from "../holding";

const ownDrafts = byId(importDrafts.userId);

export const TRADING_DATA: Holding[] = [
  holding(userPortfolios, byId(userPortfolios.userId), ["id", "name", "isDefault", "currency"]),
  holding(imports, byId(imports.userId), [
    "id",
    "portfolioId",
    "status",
    "fileName",
    "format",
    "timeZone",
    "rows",
    "createdAtMs",
  ]),
  holding(importDrafts, ownDrafts, ["portfolioId", "fileName", "createdAtMs"]),
  holding(importParts, through(importParts.draftId, importDrafts.id, ownDrafts), []),
  holding(importTraces, byId(importTraces.userId), []),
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
  holding(riskLimits, byId(riskLimits.userId), ["portfolioId", "ceilings", "channels"]),
  // Computed from the entries.
  holding(books, byId(books.userId), []),
  holding(portfolioBooks, byId(portfolioBooks.userId), []),
];
