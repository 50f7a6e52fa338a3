import { actionOf } from "../operation.server";
import { BACKTEST_OPERATIONS } from "./operations.server";

export const loader = BACKTEST_OPERATIONS.list.loader;
export const action = actionOf(BACKTEST_OPERATIONS.create);
