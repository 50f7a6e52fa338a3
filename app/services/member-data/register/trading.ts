import { userPortfolios } from "~db/schema/portfolios";
import { byId, type Holding, holding } from "../holding";

export const TRADING_DATA: Holding[] = [
  holding(userPortfolios, byId(userPortfolios.userId), ["id", "name", "isDefault", "currency"]),
];
