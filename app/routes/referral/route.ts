import { redirect } from "@remix-run/cloudflare";
import { parseCode } from "~/domain/affiliate-code";
import { localPath } from "~/domain/local-path";
import { actionFor, type FormArgs } from "~/http/action.server";
import { redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { INVITATION_PARAMETER, keepReferral, withoutParameter } from "~/http/referral.server";

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("anyone", {
  async "keep-referral"(args) {
    const code = parseCode(String(args.fields.code ?? ""));
    if (code) keepReferral(args.cookies, code);
    return backToPage(args);
  },
  async "drop-referral"(args) {
    args.cookies.delete("referral");
    return backToPage(args);
  },
  /** On the legal page, where a visitor can take back their consent. */
  async "forget-referral"({ cookies }) {
    cookies.delete("referral");
    return redirectWithToast(
      cookies,
      "/legal#cookies",
      "Aucun code de parrainage n'est plus retenu",
    );
  },
});

function backToPage({ fields, url }: FormArgs<"anyone">): Response {
  const page = withoutParameter(new URL(localPath(fields.returnTo), url), INVITATION_PARAMETER);
  return redirect(page.pathname + page.search);
}

export const loader = loaderFor("anyone", () => redirect("/"));
