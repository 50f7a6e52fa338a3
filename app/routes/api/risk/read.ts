import { riskOperation } from "./operation.server";

export const loader = riskOperation.loader;
