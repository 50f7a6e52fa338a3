import type { ReactElement } from "react";
import { NEWSLETTER } from "~/copy/audience";
import { actionFor } from "~/http/action.server";
import { unsubscribe } from "~/services/newsletter/unsubscribe.server";
import { Form, useFormResult } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { pageMeta } from "~/ui/page-meta";
import { AuthFrame } from "~/ui/shell/auth-frame";
import { TextLink } from "~/ui/text-link";

export const meta = pageMeta({ title: "Se désinscrire", isPrivate: true });

/** Mail clients post here directly (RFC 8058). Opening the link only shows the button. */
export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("anyone", {
  async unsubscribe({ submit, query }) {
    await submit(unsubscribe, { token: query.token });
    return { notice: { tone: "success", title: NEWSLETTER.unsubscribed } };
  },
});

export default function UnsubscribePage(): ReactElement {
  const isDone = useFormResult("unsubscribe")?.ok;
  return (
    <AuthFrame
      title="Quitter la newsletter"
      intro="Votre adresse est effacée de la liste. Votre compte, si vous en avez un, n'est pas touché."
      footer={<TextLink to="/">Retour à l'accueil</TextLink>}
    >
      <Form name="unsubscribe">
        {!isDone && <Submit className="w-full">Me désinscrire</Submit>}
      </Form>
    </AuthFrame>
  );
}
