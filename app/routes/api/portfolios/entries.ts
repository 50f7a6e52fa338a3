import { actionOf } from "../operation.server";
import { createEntryOperation, entriesOperation } from "./entry-operations.server";

export const loader = entriesOperation.loader;
export const action = actionOf(createEntryOperation);
