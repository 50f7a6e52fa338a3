import { loaderFor } from "~/http/loader.server";
import { exportChain } from "~/services/signals/export.server";

export const loader = loaderFor("anyone", async ({ ctx }) => {
  const headers = {
    "Content-Type": "text/tab-separated-values; charset=utf-8",
    "Content-Disposition": 'attachment; filename="vigie-signals.tsv"',
  };
  return new Response(await exportChain(ctx, {}), { headers });
});
