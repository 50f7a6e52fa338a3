import { actionOf } from "../operation.server";
import { AGENT_OPERATIONS } from "./operations.server";

export const action = actionOf(AGENT_OPERATIONS.ask);

/** Answers a GET with 405. */
export const loader = action;
