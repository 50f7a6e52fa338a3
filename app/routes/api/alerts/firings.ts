import { ALERT_OPERATIONS } from "./operations.server";

export const loader = ALERT_OPERATIONS.firings.loader;
