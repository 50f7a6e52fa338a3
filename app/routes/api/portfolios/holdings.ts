import { holdingsOperation } from "./operations.server";

export const loader = holdingsOperation.loader;
