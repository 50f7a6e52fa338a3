import { redirect } from "@remix-run/cloudflare";
import { localPath } from "~/domain/local-path";
import { actionFor } from "~/http/action.server";
import { loaderFor } from "~/http/loader.server";
import { sidebarCookie } from "~/ui/shell/sidebar-cookie";

/** The sidebar's toggle, without JavaScript. */
export const action = actionFor("member", {
  async sidebar({ fields }) {
    const cookie = sidebarCookie(fields.state === "collapsed" ? "collapsed" : "expanded");
    return redirect(localPath(fields.returnTo, "/dashboard"), {
      headers: { "Set-Cookie": cookie },
    });
  },
});

export const loader = loaderFor("anyone", () => redirect("/"));
