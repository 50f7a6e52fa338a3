import { loaderFor } from "~/http/loader.server";
import { describeApi } from "./describe/openapi.server";
import { OPERATIONS } from "./operations.server";

export const loader = loaderFor("anyone", ({ ctx }) =>
  Response.json(describeApi(ctx.config.appUrl, OPERATIONS)),
);
