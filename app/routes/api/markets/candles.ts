import { candlesOperation } from "./operations.server";

export const loader = candlesOperation.loader;
