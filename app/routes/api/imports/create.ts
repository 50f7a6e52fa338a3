import { actionOf } from "../operation.server";
import { importOperation } from "./operation.server";

export const action = actionOf(importOperation);
export const loader = action;
