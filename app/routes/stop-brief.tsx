import type { ReactElement } from "react";
import { BRIEF } from "~/copy/brief";
import { actionFor } from "~/http/action.server";
import { stopBriefByLink } from "~/services/brief/subscription.server";
import { Form, useFormResult } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { pageMeta } from "~/ui/page-meta";
import { AuthFrame } from "~/ui/shell/auth-frame";
import { TextLink } from "~/ui/text-link";

export { clientAction } from "~/ui/forms/client-action";

export const meta = pageMeta({ title: "Arrêter le point du jour", isPrivate: true });

/** Mail clients post here directly (RFC 8058). Opening the link only shows the button. */
export const action = actionFor("anyone", {
  async "stop-brief"({ submit, query }) {
    await submit(stopBriefByLink, { token: query.token });
    return { notice: { tone: "success", title: BRIEF.unsubscribed } };
  },
});

export default function StopBriefPage(): ReactElement {
  const isDone = useFormResult("stop-brief")?.ok;
  return (
    <AuthFrame
      title="Arrêter le point du jour"
      intro="Il reste sur votre tableau de bord, et vos alertes continuent."
      footer={<TextLink to="/dashboard/settings/brief">Changer plutôt son heure</TextLink>}
    >
      <Form name="stop-brief">
        {!isDone && <Submit className="w-full">Ne plus le recevoir</Submit>}
      </Form>
    </AuthFrame>
  );
}
