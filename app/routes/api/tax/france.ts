import { frenchTaxOperation } from "./operation.server";

export const loader = frenchTaxOperation.loader;
