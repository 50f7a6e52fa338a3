import type * as z from "zod";
import { ERRORS } from "~/copy/errors";
import type { ApiScope } from "~/domain/accounts/api-scopes";
import { cheapestWith, type PlanId } from "~/domain/plans";
import { type ApiArgs, type ApiReply, apiCall } from "~/http/api.server";
import { readBody } from "~/http/read-body.server";
import { readJsonObject } from "~/http/read-json.server";
import type { Service } from "~/services/define.server";
import type { Policy } from "~/services/policy.server";
import { Refusal } from "~/services/refusal";

interface Description {
  id: string;
  /** GET by default. POST and PATCH take their input as JSON, the others from the query. */
  method?: "GET" | "POST" | "PATCH" | "DELETE";
  /** Under `/api/v1`, with `{name}` for each key of the input that the path gives. */
  path: string;
  summary: string;
  /** The body is a file, given to the service as bytes under this key; the rest is in the query. */
  file?: { key: string; maxBytes: number };
  /** Its service names what it creates with `postId`, and so heeds `Idempotency-Key`. */
  createsOnce?: true;
}

interface Definition<Output, Reply extends z.ZodType<ApiReply>> extends Description {
  service: Service<z.ZodType, Output>;
  reply: Reply;
  present(output: Output): z.output<Reply>;
}

type Handler = ReturnType<typeof apiCall>;

export interface Operation extends Description {
  scope: ApiScope;
  /** The cheapest plan whose keys may make the call. */
  plan: PlanId;
  input: z.ZodType;
  reply: z.ZodType;
  answer(args: ApiArgs): Promise<ApiReply>;
  /** For a GET. A route gives its other calls to `actionOf`. */
  loader: Handler;
}

/** A call of the API. Its service's schema both checks the input and documents it. */
export function defineOperation<Output, Reply extends z.ZodType<ApiReply>>(
  definition: Definition<Output, Reply>,
): Operation {
  const { service, present, ...described } = definition;

  async function run({ ctx, request, query, params }: ApiArgs): Promise<Output> {
    if (takesJson(described))
      return service(ctx, { ...(await readJsonObject(request)), ...params });
    const { file } = described;
    if (!file) return service.fromText(ctx, { ...query, ...params });
    const bytes = await readBody(request, file.maxBytes);
    return service.fromText(ctx, { ...query, ...params, [file.key]: bytes });
  }

  const answer = async (args: ApiArgs): Promise<ApiReply> => present(await run(args));
  return {
    ...described,
    ...rightsOf(service.policy),
    input: service.input,
    answer,
    loader: apiCall(answer),
  };
}

function rightsOf(policy: Policy): Pick<Operation, "scope" | "plan"> {
  if (!("scope" in policy) || policy.scope === "none") {
    throw new Error("A call of the API needs a service whose policy has a scope.");
  }
  const { scope, plan } = policy;
  return { scope, plan: cheapestWith(`api-${scope}`, ...(plan === "any" ? [] : [plan])) };
}

export function takesJson({ method, file }: Description): boolean {
  return !file && (method === "POST" || method === "PATCH");
}

/** A route's action, from its calls other than GET. */
export function actionOf(...operations: Operation[]): Handler {
  return apiCall((args) => {
    const operation = operations.find(({ method }) => method === args.request.method);
    if (!operation) throw new Refusal("method_not_allowed", ERRORS.wrongMethod);
    return operation.answer(args);
  });
}
