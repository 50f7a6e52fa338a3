import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { ACCOUNTS } from "~/copy/accounts";
import { describeChoices } from "~/copy/onboarding";
import { actionFor } from "~/http/action.server";
import { rememberAdmission } from "~/http/admission.server";
import { redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { confirmEmail, inspectConfirmation } from "~/services/accounts/confirm-email.server";
import { CheckboxField } from "~/ui/forms/choice-fields";
import { Form, useFormResult } from "~/ui/forms/form";
import { NewPasswordField } from "~/ui/forms/new-password-field";
import { Submit } from "~/ui/forms/submit";
import { pageMeta } from "~/ui/page-meta";
import { AuthFrame } from "~/ui/shell/auth-frame";
import { LinkRequest } from "./link-request";

export const meta = pageMeta({ title: "Confirmer votre adresse", isPrivate: true });

export const loader = loaderFor("anyone", async ({ ctx, query, cookies }) => ({
  pending: await inspectConfirmation.fromText(ctx, {
    token: query.token,
    browserToken: cookies.get("sign_up"),
  }),
  passwordMinLength: ctx.settings.accounts.passwordMinLength,
}));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("anyone", {
  async "confirm-email"({ submit, query, cookies }) {
    const proof = { token: query.token, browserToken: cookies.get("sign_up") };
    const admission = await submit(confirmEmail, proof);
    rememberAdmission(cookies, admission);
    const isAdmin = admission.initialisedAs === "admin";
    return redirectWithToast(
      cookies,
      "/",
      isAdmin ? ACCOUNTS.adminInitialised : ACCOUNTS.confirmed,
    );
  },
});

export default function ConfirmPage(): ReactElement {
  const { pending, passwordMinLength } = useLoaderData<typeof loader>();
  const refusal = useFormResult("confirm-email");
  if (!pending) {
    return (
      <LinkRequest
        title="Ce lien ne fonctionne plus"
        intro={ACCOUNTS.deadConfirmationLink}
        form="resend-confirmation"
        action="/auth/resend"
      />
    );
  }

  // With JavaScript, a refusal does not run the loader again.
  const needsPassword = pending.needsPassword || Boolean(refusal?.errors?.password);
  const { displayName, choices } = pending;
  const given = [
    displayName && `Nom affiché : ${displayName}.`,
    choices && describeChoices(choices),
  ];
  return (
    <AuthFrame
      title="Confirmez votre adresse"
      intro={
        <>
          Dernière étape pour ouvrir le compte de{" "}
          <b className="font-medium text-ink">{pending.email}</b>.{" "}
          {pending.needsPassword && ACCOUNTS.passwordNeededHere}
        </>
      }
    >
      <Form name="confirm-email">
        {needsPassword && <NewPasswordField minLength={passwordMinLength} />}
        {needsPassword && (
          <CheckboxField
            name="start_afresh"
            label="Cette inscription n'est pas de moi : oublier ses choix et son parrainage"
            hint={given.filter(Boolean).join(" ")}
          />
        )}
        <Submit pendingLabel="Confirmation..." className="w-full">
          Confirmer et me connecter
        </Submit>
      </Form>
    </AuthFrame>
  );
}
