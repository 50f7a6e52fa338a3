import { redirect } from "@remix-run/cloudflare";
import { localPath } from "~/domain/local-path";
import { actionFor } from "~/http/action.server";
import { loaderFor } from "~/http/loader.server";
import { updateDisplay } from "~/services/profile/update-display.server";

/** The header's switch that hides and shows amounts. */
export const action = actionFor("member", {
  async amounts({ submit, fields }) {
    await submit(updateDisplay);
    return redirect(localPath(fields.returnTo, "/dashboard"));
  },
});

export const loader = loaderFor("anyone", () => redirect("/"));
