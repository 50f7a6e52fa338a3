import { newsOperation } from "./operation.server";

export const loader = newsOperation.loader;
