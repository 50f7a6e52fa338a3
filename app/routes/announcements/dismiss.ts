import { redirect } from "@remix-run/cloudflare";
import { localPath } from "~/domain/local-path";
import { actionFor } from "~/http/action.server";
import { loaderFor } from "~/http/loader.server";
import { dismissAnnouncement } from "~/services/announcements/shown.server";

export const action = actionFor("member", {
  async "dismiss-announcement"({ submit, fields, visit }) {
    await submit(dismissAnnouncement);
    // With JavaScript the page stays where it is, and keeps what was being typed.
    return visit.isDataRequest ? {} : redirect(localPath(fields.returnTo, "/dashboard"));
  },
});

export const loader = loaderFor("anyone", () => redirect("/"));
