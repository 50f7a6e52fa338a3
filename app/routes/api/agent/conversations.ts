import { AGENT_OPERATIONS } from "./operations.server";

export const loader = AGENT_OPERATIONS.list.loader;
