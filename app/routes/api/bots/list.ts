import { actionOf } from "../operation.server";
import { BOT_OPERATIONS } from "./operations.server";

export const loader = BOT_OPERATIONS.list.loader;
export const action = actionOf(BOT_OPERATIONS.create);
