import { loaderFor } from "~/http/loader.server";
import { exportOwnData } from "~/services/member-data/export.server";

export const loader = loaderFor("member", async ({ ctx }) => {
  const headers = {
    "Content-Type": "application/json; charset=utf-8",
    "Content-Disposition": 'attachment; filename="mes-donnees.json"',
    "Cache-Control": "no-store",
  };
  return new Response(await exportOwnData(ctx, {}), { headers });
});
