import { signalsOperation } from "./operation.server";

export const loader = signalsOperation.loader;
