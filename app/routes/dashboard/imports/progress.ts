import { loaderFor } from "~/http/loader.server";
import { readProgress } from "~/services/imports/drafts/confirm.server";

export const loader = loaderFor("member", async ({ ctx }) =>
  Response.json(await readProgress(ctx, {})),
);
