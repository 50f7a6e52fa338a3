import { actionOf } from "../operation.server";
import { ALERT_OPERATIONS } from "./operations.server";

export const action = actionOf(ALERT_OPERATIONS.pause);

/** Answers a GET with 405. */
export const loader = action;
