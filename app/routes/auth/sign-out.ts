import { redirect } from "@remix-run/cloudflare";
import { ACCOUNTS } from "~/copy/accounts";
import { actionFor } from "~/http/action.server";
import { redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { signOut } from "~/services/accounts/sign-out.server";
import { reportFailure } from "~/services/operations/report-failure.server";

/** A link must not sign anyone out. */
export const loader = loaderFor("anyone", () => redirect("/"));

export const action = actionFor("anyone", {
  async "sign-out"({ ctx, cookies }) {
    const sessionToken = cookies.get("session");
    // The browser forgets the session even if the database cannot be told.
    cookies.delete("session");
    await signOut(ctx, { sessionToken }).catch((error) =>
      reportFailure(ctx, "Ending a session failed", error),
    );
    return redirectWithToast(cookies, "/", { tone: "info", title: ACCOUNTS.signedOut });
  },
});
