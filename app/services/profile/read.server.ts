import { and, eq } from "drizzle-orm";
import { emailChanges } from "~db/schema/account-security";
import { profiles } from "~db/schema/accounts";
import { defineService } from "../define.server";
import { isPending } from "../email-change/pending.server";
import { noInput } from "../fields";
import { OWN_ACCOUNT } from "../policy.server";
import { selectOpenSessions } from "../sessions/select.server";

export const readProfile = defineService({
  policy: OWN_ACCOUNT,
  input: noInput,
  async run(ctx) {
    const { db, actor } = ctx;
    const [[profile], [change], sessions] = await db.batch([
      db.select().from(profiles).where(eq(profiles.id, actor.id)),
      db
        .select()
        .from(emailChanges)
        .where(and(eq(emailChanges.userId, actor.id), isPending(ctx))),
      selectOpenSessions(ctx),
    ]);
    return {
      firstName: profile?.firstName ?? "",
      lastName: profile?.lastName ?? "",
      displayName: profile?.displayName ?? "",
      pendingEmail: change?.newEmail ?? null,
      sessions,
    };
  },
});
