import { BOT_OPERATIONS } from "./operations.server";

export const loader = BOT_OPERATIONS.orders.loader;
