import * as z from "zod";
import { type Operation, takesJson } from "../operation.server";

export type Schema = z.core.JSONSchema.JSONSchema;

export interface Parameter {
  name: string;
  in: "path" | "query";
  required: boolean;
  description: string | undefined;
  schema: Schema;
}

export function toSchema(schema: z.ZodType, io: "input" | "output"): Schema {
  const override = ({ jsonSchema }: { jsonSchema: Schema }): void => {
    // Many validators cannot read Unicode classes, and would refuse every value.
    if (jsonSchema.pattern?.includes("\\p{")) delete jsonSchema.pattern;
  };
  return {
    ...z.toJSONSchema(schema, { io, unrepresentable: "any", override }),
    $schema: undefined,
  };
}

export function propertiesOf({ properties = {} }: Schema): [name: string, schema: Schema][] {
  return Object.entries(properties).map(([name, one]) => [
    name,
    typeof one === "object" ? one : {},
  ]);
}

/** Shares a service's input out between the address and the JSON body, if there is one. */
export function splitInput(call: Operation): { parameters: Parameter[]; body: Schema | null } {
  const input = toSchema(call.input, "input");
  if (input.oneOf) return { parameters: [], body: input };

  const { required = [] } = input;
  const isInPath = (name: string): boolean => call.path.includes(`{${name}}`);
  const isInBody = (name: string): boolean => takesJson(call) && !isInPath(name);
  const entries = propertiesOf(input).filter(([name]) => name !== call.file?.key);
  const parameters = entries
    .filter(([name]) => !isInBody(name))
    .map(
      ([name, schema]): Parameter => ({
        name,
        in: isInPath(name) ? "path" : "query",
        required: isInPath(name) || required.includes(name),
        description: schema.description,
        schema,
      }),
    );
  const inBody = entries.filter(([name]) => isInBody(name));
  const body = {
    ...input,
    properties: Object.fromEntries(inBody),
    required: required.filter(isInBody),
  };
  return { parameters, body: inBody.length > 0 ? body : null };
}
