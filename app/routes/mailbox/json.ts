import { loaderFor } from "~/http/loader.server";
import { readLocalMail } from "~/services/outbox/read-mailbox.server";

export const loader = loaderFor("anyone", async ({ ctx, url }) => {
  const mails = await readLocalMail(ctx, { hostname: url.hostname });
  return Response.json(mails.map(({ to, subject, text }) => ({ to, subject, text })));
});
