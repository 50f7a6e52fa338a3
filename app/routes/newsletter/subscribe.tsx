import type { ReactElement } from "react";
import { NEWSLETTER } from "~/copy/audience";
import { underBrand } from "~/domain/brand";
import { localPath } from "~/domain/local-path";
import { actionFor } from "~/http/action.server";
import { redirectWithToast } from "~/http/flash.server";
import { subscribe } from "~/services/newsletter/subscribe.server";
import { useFormResult } from "~/ui/forms/form";
import { pageMeta } from "~/ui/page-meta";
import { AuthFrame } from "~/ui/shell/auth-frame";
import { TextLink } from "~/ui/text-link";
import { NewsletterForm } from "./newsletter-form";

export const meta = pageMeta({ title: "Newsletter", isPrivate: true });

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor(
  "anyone",
  {
    async newsletter({ ctx, submit, fields, cookies, visit }) {
      await submit(subscribe);
      const notice = {
        tone: "success",
        ...underBrand(ctx.settings.brand, NEWSLETTER.subscribed),
      } as const;
      if (visit.isDataRequest) return { notice };
      return redirectWithToast(cookies, localPath(fields.source), notice);
    },
  },
  { failure: NEWSLETTER.failed },
);

/** Where the footer's form lands after a refusal, without JavaScript. */
export default function NewsletterPage(): ReactElement {
  const source = localPath(useFormResult("newsletter")?.values?.source);
  return (
    <AuthFrame title="Notre newsletter" footer={<TextLink to={source}>Retour au site</TextLink>}>
      <NewsletterForm source={source} />
    </AuthFrame>
  );
}
