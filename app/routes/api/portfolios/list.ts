import { portfoliosOperation } from "./operations.server";

export const loader = portfoliosOperation.loader;
