import { patternsOperation } from "./operation.server";

export const loader = patternsOperation.loader;
