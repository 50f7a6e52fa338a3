import type { Tool } from "../tool";
import { quoteTool } from "./quote.server";

export const TOOLS: readonly Tool[] = [quoteTool];
