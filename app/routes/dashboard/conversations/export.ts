import { loaderFor } from "~/http/loader.server";
import { exportConversation } from "~/services/conversations/export.server";

export const loader = loaderFor("member", async ({ ctx, params: { id = "" } }) => {
  const text = await exportConversation(ctx, { id });
  return new Response(text, {
    headers: {
      "Content-Type": "text/plain; charset=utf-8",
      "Content-Disposition": `attachment; filename="conversation-${encodeURIComponent(id.slice(0, 8))}.txt"`,
    },
  });
});
