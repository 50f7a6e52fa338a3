import * as z from "zod";
import type { Tool } from "../agent/tool";

export function schemaOf({ input }: Tool): z.core.JSONSchema.BaseSchema {
  const { $schema: _, ...schema } = z.toJSONSchema(input, { io: "input", unrepresentable: "any" });
  return schema;
}

/** Those that the model wrote itself. A listed choice or a default is the tool's own. */
export function freeInputs(tool: Tool, input: object): object {
  const { properties = {} } = schemaOf(tool);
  const isFree = ([key, value]: [string, unknown]): boolean => {
    const field = properties[key];
    return typeof field !== "object" || !(field.enum || field.default === value);
  };
  return Object.fromEntries(Object.entries(input).filter(isFree));
}
