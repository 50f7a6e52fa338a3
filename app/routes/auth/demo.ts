import { redirect } from "@remix-run/cloudflare";
import { actionFor } from "~/http/action.server";
import { redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { openDemo } from "~/services/demo/open.server";
import { Refusal } from "~/services/refusal";

export const loader = loaderFor("anyone", () => redirect("/auth"));

export const action = actionFor("anyone", {
  async demo({ ctx, submit, cookies }) {
    try {
      // A member keeps their own session.
      if (ctx.actor.kind !== "member") cookies.set("session", await submit(openDemo));
      return redirect("/dashboard");
    } catch (error) {
      if (error instanceof Refusal) return redirectWithToast(cookies, "/auth", error.toToast());
      throw error;
    }
  },
});
