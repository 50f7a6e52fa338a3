import { redirect } from "@remix-run/cloudflare";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { ACCOUNTS } from "~/copy/accounts";
import { actionFor } from "~/http/action.server";
import { rememberAdmission } from "~/http/admission.server";
import { redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { changePassword, needsCurrentPassword } from "~/services/accounts/change-password.server";
import { inspectResetLink, resetPassword } from "~/services/accounts/reset-password.server";
import { Field } from "~/ui/forms/fields";
import { Form, useFormResult } from "~/ui/forms/form";
import { NewPasswordField } from "~/ui/forms/new-password-field";
import { CodeField, CurrentPasswordField } from "~/ui/forms/proof-fields";
import { Submit } from "~/ui/forms/submit";
import { pageMeta } from "~/ui/page-meta";
import { AuthFrame } from "~/ui/shell/auth-frame";

const DONE = "/reset-password/done";

export const meta = pageMeta({ title: "Nouveau mot de passe", isPrivate: true });

/** An emailed token or a session opens this page. With a token, the session plays no part. */
export const loader = loaderFor("anyone", async ({ ctx, query, cookies }) => {
  const { actor, nowMs } = ctx;
  const minLength = ctx.settings.accounts.passwordMinLength;
  if (query.token === undefined) {
    if (actor.kind !== "member") throw redirect("/forgot-password");
    const asksCurrent = needsCurrentPassword(actor, nowMs);
    return { email: actor.email, minLength, asksCurrent, asksCode: false, hasToken: false };
  }

  const account = await inspectResetLink.fromText(ctx, query);
  const expired = { tone: "error", title: ACCOUNTS.deadResetLink } as const;
  if (!account) throw redirectWithToast(cookies, "/forgot-password", expired);
  return { ...account, minLength, asksCurrent: false, hasToken: true };
});

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("anyone", {
  async "reset-password"({ submit, query: { token }, cookies }) {
    const admission = await submit(token === undefined ? changePassword : resetPassword, { token });
    rememberAdmission(cookies, admission);
    if (admission.initialisedAs !== "admin") return redirect(DONE);
    return redirectWithToast(cookies, DONE, ACCOUNTS.adminInitialised);
  },
});

export default function ResetPasswordPage(): ReactElement {
  const { email, minLength, asksCurrent, asksCode, hasToken } = useLoaderData<typeof loader>();
  // The session can grow old while the page is open, and a refusal does not run the loader again.
  const hasAged = Boolean(useFormResult("reset-password")?.errors?.current_password);
  return (
    <AuthFrame
      title="Nouveau mot de passe"
      intro={`Pour le compte ${email}. Ses autres sessions seront fermées.`}
    >
      <Form name="reset-password">
        {/* Tells password managers which account this is. */}
        <input type="email" autoComplete="username" value={email} readOnly hidden />
        {(asksCurrent || hasAged) && <CurrentPasswordField />}
        <NewPasswordField label="Nouveau mot de passe" minLength={minLength} />
        <Field
          name="password_confirmation"
          label="Confirmation du mot de passe"
          type="password"
          autoComplete="new-password"
          required
        />
        {asksCode && <CodeField />}
        <Submit pendingLabel={hasToken ? ACCOUNTS.checkingResetLink : undefined} className="w-full">
          Mettre à jour le mot de passe
        </Submit>
      </Form>
    </AuthFrame>
  );
}
