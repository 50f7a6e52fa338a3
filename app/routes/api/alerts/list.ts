import { actionOf } from "../operation.server";
import { ALERT_OPERATIONS } from "./operations.server";

export const loader = ALERT_OPERATIONS.list.loader;
export const action = actionOf(ALERT_OPERATIONS.create);
