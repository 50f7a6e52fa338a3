import * as z from "zod";
import type { Operation } from "./operation.server";

const ERROR = z.object({
  error: z.object({
    code: z.string(),
    message: z.string().describe("In French."),
    fields: z.record(z.string(), z.string()).optional().describe("A message by bad parameter."),
  }),
});

const FAILURES = {
  400: "A parameter is wrong.",
  401: "The key is missing, unknown or revoked.",
  403: "The key's scope or its owner's plan does not allow the call.",
  404: "What the path names does not exist.",
  503: "The database is unavailable.",
};

/** An OpenAPI 3.1 document, whose schemas are plain JSON Schema 2020-12. */
export function describeApi(origin: string, operations: readonly Operation[]): object {
  return {
    openapi: "3.1.0",
    info: { title: "Vigie API", version: "1" },
    servers: [{ url: `${origin}/api/v1` }],
    security: [{ apiKey: [] }],
    paths: Object.fromEntries(operations.map((call) => [call.path, { get: describeCall(call) }])),
    components: {
      securitySchemes: {
        apiKey: { type: "http", scheme: "bearer", description: "From /dashboard/settings/api." },
      },
      schemas: { Error: toSchema(ERROR, "output") },
    },
  };
}

function describeCall({ id, path, summary, input, reply }: Operation): object {
  const { properties = {}, required = [] } = toSchema(input, "input");
  const parameters = Object.entries(properties).map(([name, schema]) => ({
    name,
    in: path.includes(`{${name}}`) ? "path" : "query",
    required: required.includes(name),
    description: typeof schema === "object" ? schema.description : undefined,
    schema,
  }));
  const failures = Object.entries(FAILURES).map(([status, description]) => [
    status,
    jsonResponse(description, { $ref: "#/components/schemas/Error" }),
  ]);
  const success = jsonResponse("Success.", toSchema(reply, "output"));
  const responses = { 200: success, ...Object.fromEntries(failures) };
  return { operationId: id, summary, parameters, responses };
}

function jsonResponse(description: string, schema: object): object {
  return { description, content: { "application/json": { schema } } };
}

function toSchema(schema: z.ZodType, io: "input" | "output"): z.core.JSONSchema.JSONSchema {
  return { ...z.toJSONSchema(schema, { io }), $schema: undefined };
}
