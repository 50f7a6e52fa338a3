import * as z from "zod";
import { CHAPTERS } from "~/content/api/chapters";
import { FAILURES, type FailureStatus } from "~/content/api/failures";
import { API_GUIDE_PATH } from "~/domain/public-pages";
import { type Operation, takesJson } from "../operation.server";
import { splitInput, toSchema } from "./inputs.server";

const ERROR = z.object({
  error: z.object({
    code: z.enum(Object.values(FAILURES).flatMap(({ codes }) => codes)),
    message: z.string().describe("In French."),
    fields: z.record(z.string(), z.string()).optional().describe("A message by bad parameter."),
    upgradeUrl: z.string().optional().describe("With `plan_required`: where to change plan."),
  }),
});

const QUOTA_HEADERS = {
  "RateLimit-Limit": header("Of the quota that runs out first: the minute's or the day's."),
  "RateLimit-Remaining": header("The calls left in it."),
  "RateLimit-Reset": header("The seconds until it starts again."),
};

const IDEMPOTENCY_KEY = {
  name: "Idempotency-Key",
  in: "header",
  required: false,
  description:
    "A text of your choice. Sent again with the same body, the call creates nothing new. A question to the agent is remembered for 24 hours.",
  schema: { type: "string" },
};

/** An OpenAPI 3.1 document, whose schemas are plain JSON Schema 2020-12. */
export function describeApi(origin: string, operations: readonly Operation[]): object {
  const paths: Record<string, object> = {};
  for (const call of operations) {
    const method = (call.method ?? "GET").toLowerCase();
    paths[call.path] = { ...paths[call.path], [method]: describeCall(call) };
  }
  const description =
    "From /dashboard/settings/api. Its scope is `read`, or `write`, which includes it. `x-plan` is the cheapest plan that allows a call.";
  return {
    openapi: "3.1.0",
    info: { title: "Vigie API", version: "1" },
    externalDocs: { description: "A guide in French.", url: origin + API_GUIDE_PATH },
    servers: [{ url: `${origin}/api/v1` }],
    tags: CHAPTERS.map(({ tag }) => ({ name: tag })),
    paths,
    components: {
      securitySchemes: { apiKey: { type: "http", scheme: "bearer", description } },
      schemas: { Error: toSchema(ERROR, "output") },
      responses: describeFailures(),
    },
  };
}

function describeCall(call: Operation): object {
  const { id, summary, reply, scope, plan } = call;
  const { parameters, body } = splitInput(call);
  const content = call.file ? { "*/*": {} } : body && json(body);
  const success = {
    description: "Success.",
    headers: QUOTA_HEADERS,
    content: json(toSchema(reply, "output")),
  };
  const failures = failuresOf(call).map((status) => [
    status,
    { $ref: `#/components/responses/${status}` },
  ]);
  return {
    operationId: id,
    summary,
    tags: CHAPTERS.filter(({ calls }) => id in calls).map(({ tag }) => tag),
    security: [{ apiKey: [scope] }],
    "x-plan": plan,
    parameters: call.createsOnce ? [...parameters, IDEMPOTENCY_KEY] : parameters,
    requestBody: content ? { required: true, content } : undefined,
    responses: { 200: success, ...Object.fromEntries(failures) },
  };
}

function failuresOf(call: Operation): FailureStatus[] {
  const writes = call.scope === "write";
  const applies: Partial<Record<FailureStatus, boolean>> = {
    404: writes || call.path.includes("{"),
    409: writes,
    413: takesJson(call) || call.file !== undefined,
    422: call.file !== undefined,
  };
  const statuses = Object.keys(FAILURES).map(Number) as FailureStatus[];
  return statuses.filter((status) => applies[status] ?? true);
}

function describeFailures(): object {
  const content = json({ $ref: "#/components/schemas/Error" });
  const waiting = { ...QUOTA_HEADERS, "Retry-After": header("The seconds to wait.") };
  return Object.fromEntries(
    Object.entries(FAILURES).map(([status, { english }]) => [
      status,
      { description: english, headers: status === "429" ? waiting : undefined, content },
    ]),
  );
}

function header(description: string): object {
  return { description, schema: { type: "integer" } };
}

function json(schema: object): object {
  return { "application/json": { schema } };
}
