import type * as z from "zod";
import { type ApiReply, apiCall } from "~/http/api.server";
import type { Service } from "~/services/define.server";

interface Description {
  id: string;
  /** Under `/api/v1`, with `{name}` for each key of the input that the path gives. */
  path: string;
  summary: string;
}

interface Definition<Output, Reply extends z.ZodType<ApiReply>> extends Description {
  service: Service<z.ZodType, Output>;
  reply: Reply;
  present(output: Output): z.output<Reply>;
}

export interface Operation extends Description {
  input: z.ZodType;
  reply: z.ZodType;
  loader: ReturnType<typeof apiCall>;
}

/** A GET call. Its service's schema both checks the parameters and documents them. */
export function defineOperation<Output, Reply extends z.ZodType<ApiReply>>(
  definition: Definition<Output, Reply>,
): Operation {
  const { service, present, ...described } = definition;
  const loader = apiCall(async ({ ctx, query, params }) =>
    present(await service.fromText(ctx, { ...query, ...params })),
  );
  return { ...described, input: service.input, loader };
}
