import { actionOf } from "../operation.server";
import { deleteEntryOperation } from "./entry-operations.server";

export const action = actionOf(deleteEntryOperation);
export const loader = action;
