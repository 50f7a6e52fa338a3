import { actionOf } from "../operation.server";
import { ACCOUNT_OPERATIONS } from "./operations.server";

export const loader = ACCOUNT_OPERATIONS.watchlist.loader;
export const action = actionOf(ACCOUNT_OPERATIONS.watch);
