import type { ReactElement } from "react";
import { ACCOUNTS } from "~/copy/accounts";
import { actionFor } from "~/http/action.server";
import { resendConfirmation } from "~/services/accounts/request-link.server";
import { pageMeta } from "~/ui/page-meta";
import { LinkRequest } from "./link-request";

export const meta = pageMeta({ title: "Renvoyer la confirmation", isPrivate: true });

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("anyone", {
  async "resend-confirmation"({ submit }) {
    await submit(resendConfirmation);
    return { notice: { tone: "success", title: ACCOUNTS.confirmationResent } };
  },
});

export default function ResendPage(): ReactElement {
  return (
    <LinkRequest
      title="Renvoyer la confirmation"
      intro="Rien reçu ? Regardez dans les indésirables, ou demandez un nouveau lien."
      form="resend-confirmation"
    />
  );
}
