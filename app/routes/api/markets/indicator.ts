import { indicatorOperation } from "./operations.server";

export const loader = indicatorOperation.loader;
