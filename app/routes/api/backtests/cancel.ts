import { actionOf } from "../operation.server";
import { BACKTEST_OPERATIONS } from "./operations.server";

export const action = actionOf(BACKTEST_OPERATIONS.cancel);
/** Refuses a GET in the words of the API. */
export const loader = actionOf();
