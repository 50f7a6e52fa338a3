import { actionOf } from "../operation.server";
import { BOT_OPERATIONS } from "./operations.server";

export const action = actionOf(BOT_OPERATIONS.resume);

/** Answers a GET with 405. */
export const loader = action;
