import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { EMAIL_CHANGE } from "~/copy/account-control";
import { actionFor } from "~/http/action.server";
import { redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { confirmEmailChange, inspectEmailChange } from "~/services/email-change/confirm.server";
import { ButtonLink } from "~/ui/button";
import { Form } from "~/ui/forms/form";
import { CurrentPasswordField } from "~/ui/forms/proof-fields";
import { Submit } from "~/ui/forms/submit";
import { pageMeta } from "~/ui/page-meta";
import { AuthFrame } from "~/ui/shell/auth-frame";

export const meta = pageMeta({ title: "Nouvelle adresse email", isPrivate: true });

export const loader = loaderFor("anyone", ({ ctx, query }) =>
  inspectEmailChange.fromText(ctx, query),
);

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("anyone", {
  async "confirm-new-email"({ ctx, submit, query, cookies }) {
    await submit(confirmEmailChange, { token: query.token });
    const next = ctx.actor.kind === "member" ? "/dashboard/profile" : "/auth";
    return redirectWithToast(cookies, next, EMAIL_CHANGE.done);
  },
});

export default function NewEmailPage(): ReactElement {
  const change = useLoaderData<typeof loader>();
  if (!change) {
    return (
      <AuthFrame title="Ce lien ne fonctionne plus" intro={EMAIL_CHANGE.deadLink}>
        <ButtonLink to="/dashboard/profile" className="w-full">
          Ouvrir mon profil
        </ButtonLink>
      </AuthFrame>
    );
  }
  return (
    <AuthFrame
      title="Validez votre nouvelle adresse"
      intro={`Vous vous connecterez désormais avec ${change.newEmail}.`}
    >
      <Form name="confirm-new-email">
        {change.asksPassword && <CurrentPasswordField label="Mot de passe du compte" />}
        <Submit className="w-full">Valider cette adresse</Submit>
      </Form>
    </AuthFrame>
  );
}
