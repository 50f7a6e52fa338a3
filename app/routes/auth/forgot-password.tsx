import type { ReactElement } from "react";
import { ACCOUNTS } from "~/copy/accounts";
import { actionFor } from "~/http/action.server";
import { requestPasswordReset } from "~/services/accounts/request-link.server";
import { pageMeta } from "~/ui/page-meta";
import { LinkRequest } from "./link-request";

export const meta = pageMeta({ title: "Mot de passe oublié", isPrivate: true });

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("anyone", {
  async "forgot-password"({ submit }) {
    await submit(requestPasswordReset);
    return { notice: { tone: "success", title: ACCOUNTS.resetSent } };
  },
});

export default function ForgotPasswordPage(): ReactElement {
  return (
    <LinkRequest
      title="Mot de passe oublié"
      intro="Indiquez l'adresse de votre compte : vous recevrez un lien pour en choisir un nouveau."
      form="forgot-password"
    />
  );
}
