import * as z from "zod";
import { type Operation, takesJson } from "./operation.server";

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

const FILE_FAILURES = {
  413: "The file is too large.",
  422: "The file cannot be read, or can be read in several ways.",
};

/** An OpenAPI 3.1 document, whose schemas are plain JSON Schema 2020-12. */
export function describeApi(origin: string, operations: readonly Operation[]): object {
  return {
    openapi: "3.1.0",
    info: { title: "Vigie API", version: "1" },
    servers: [{ url: `${origin}/api/v1` }],
    security: [{ apiKey: [] }],
    paths: describePaths(operations),
    components: {
      securitySchemes: {
        apiKey: { type: "http", scheme: "bearer", description: "From /dashboard/settings/api." },
      },
      schemas: { Error: toSchema(ERROR, "output") },
    },
  };
}

function describePaths(operations: readonly Operation[]): Record<string, object> {
  const paths: Record<string, object> = {};
  for (const call of operations) {
    const method = (call.method ?? "GET").toLowerCase();
    paths[call.path] = { ...paths[call.path], [method]: describeCall(call) };
  }
  return paths;
}

function describeCall(call: Operation): object {
  const { id, summary, reply } = call;
  const failures = Object.entries({ ...FAILURES, ...(call.file && FILE_FAILURES) }).map(
    ([status, description]) => [
      status,
      jsonResponse(description, { $ref: "#/components/schemas/Error" }),
    ],
  );
  const success = jsonResponse("Success.", toSchema(reply, "output"));
  const responses = { 200: success, ...Object.fromEntries(failures) };
  return { operationId: id, summary, ...describeInput(call), responses };
}

function describeInput(call: Operation): object {
  const { properties = {}, required = [], ...rest } = toSchema(call.input, "input");
  const isInPath = (name: string): boolean => call.path.includes(`{${name}}`);
  const isInBody = (name: string): boolean =>
    takesJson(call) ? !isInPath(name) : name === call.file?.key;
  const entries = Object.entries(properties);
  const parameters = entries
    .filter(([name]) => !isInBody(name))
    .map(([name, schema]) => ({
      name,
      in: isInPath(name) ? "path" : "query",
      required: required.includes(name),
      description: typeof schema === "object" ? schema.description : undefined,
      schema,
    }));
  if (call.file) {
    return { parameters, requestBody: { required: true, content: { "*/*": {} } } };
  }
  const inBody = entries.filter(([name]) => isInBody(name));
  if (inBody.length === 0) return { parameters };
  const schema = {
    ...rest,
    properties: Object.fromEntries(inBody),
    required: required.filter(isInBody),
  };
  return {
    parameters,
    requestBody: { required: true, content: { "application/json": { schema } } },
  };
}

function jsonResponse(description: string, schema: object): object {
  return { description, content: { "application/json": { schema } } };
}

function toSchema(schema: z.ZodType, io: "input" | "output"): z.core.JSONSchema.JSONSchema {
  return { ...z.toJSONSchema(schema, { io, unrepresentable: "any" }), $schema: undefined };
}
