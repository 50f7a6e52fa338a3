import type * as z from "zod";
import { SUPPORT } from "~/copy/support";
import { actionFor, type FormArgs } from "~/http/action.server";
import { backWithToast, redirectWithToast } from "~/http/flash.server";
import type { Service } from "~/services/define.server";

type Change = Service<z.ZodType, void>;

/** The forms that the page of a ticket and that of a contact message share. */
export function requestAction(answer: Change, setStatus: Change): ReturnType<typeof actionFor> {
  const move = (status: string, done: string) => (args: FormArgs<"admin">) =>
    backWithToast(args, args.submit(setStatus, { ...args.params, status }), done);

  return actionFor("admin", {
    async reply({ submit, params, cookies, url }) {
      await submit(answer, params);
      return redirectWithToast(cookies, url.pathname, SUPPORT.answered);
    },
    close: move("closed", SUPPORT.closed),
    reopen: move("open", SUPPORT.reopened),
  });
}
