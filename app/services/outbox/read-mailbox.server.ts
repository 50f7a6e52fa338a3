import * as z from "zod";
import { ERRORS } from "~/copy/errors";
import { readMailbox } from "~/platform/mail/mailbox.server";
import { defineService } from "../define.server";
import { Refusal } from "../refusal";

/** Open to all because only the local runtime, which listens on loopback, has a mailbox. */
export const readLocalMail = defineService({
  policy: { role: "anyone" },
  input: z.object({ hostname: z.string() }),
  async run({ bindings, config }, { hostname }) {
    // Under any other name, a foreign page has pointed its own domain at this machine.
    const isOurs = ["127.0.0.1", "localhost", new URL(config.appUrl).hostname].includes(hostname);
    if (!bindings.MAILBOX || !isOurs) throw new Refusal("not_found", ERRORS.notFound);
    const mails = await readMailbox(bindings.MAILBOX);
    return mails.map(({ id, to, subject, text, receivedAtMs }) => ({
      id,
      to,
      subject,
      text,
      receivedAtMs,
    }));
  },
});
