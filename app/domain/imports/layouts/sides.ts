import { vocabulary } from "../cells/words";

export const SIDES = vocabulary({ buy: "buy, achat, acheter", sell: "sell, vente, vendre" });
