import { isEmailAddress, normalizeEmail } from "~/domain/accounts/email-address";
import { recoverAdmin } from "~/services/users/recover-admin.server";
import { migrateDatabase } from "../database/migrate";
import { openExistingDatabase } from "../database/open";
import { CliError } from "../launch/cli-error.js";
import type { Task } from "../launch/settings.js";
import { systemContext } from "../runtime/system-context";
import { workerVariables } from "../runtime/variables";

export async function run(options: Task): Promise<void> {
  const email = normalizeEmail(options.operand ?? "");
  if (!isEmailAddress(email))
    throw new CliError(`${JSON.stringify(email)} is not an email address.`);
  const database = await openExistingDatabase(options);
  try {
    await migrateDatabase(database);
    // Any secret will do: only the link's hash is stored. A missing one would be written to DATA_DIR.
    const settings = { APP_SECRET: crypto.randomUUID(), ...options.settings };
    const ctx = await systemContext(workerVariables({ ...options, settings }, database));
    const recovery = await recoverAdmin(ctx, { email });
    if ("adminEmails" in recovery) {
      const admins = recovery.adminEmails.join(", ") || "none";
      throw new CliError(`No account has this address. Sign up first. Present admins: ${admins}.`);
    }
    console.log(`${email} is an admin, with no suspension, second factor or open session.
To choose a new password and sign in, open this within an hour:

${recovery.resetUrl}`);
  } finally {
    await database.close();
  }
}
