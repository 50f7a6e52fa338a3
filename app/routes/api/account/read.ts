import { ACCOUNT_OPERATIONS } from "./operations.server";

export const loader = ACCOUNT_OPERATIONS.read.loader;
