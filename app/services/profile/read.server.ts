import { eq } from "drizzle-orm";
import { profiles } from "~db/schema/accounts";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { OWN_ACCOUNT } from "../policy.server";

export const readProfile = defineService({
  policy: OWN_ACCOUNT,
  input: noInput,
  async run({ db, actor }) {
    const [profile] = await db.select().from(profiles).where(eq(profiles.id, actor.id));
    return {
      firstName: profile?.firstName ?? "",
      lastName: profile?.lastName ?? "",
      displayName: profile?.displayName ?? "",
    };
  },
});
