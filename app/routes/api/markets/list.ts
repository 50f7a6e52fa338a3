import { marketsOperation } from "./operations.server";

export const loader = marketsOperation.loader;
