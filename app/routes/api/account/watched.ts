import { actionOf } from "../operation.server";
import { ACCOUNT_OPERATIONS } from "./operations.server";

export const action = actionOf(ACCOUNT_OPERATIONS.unwatch);

/** Answers a GET with 405. */
export const loader = action;
