import { useFetcher } from "@remix-run/react";
import type { ReactElement } from "react";
import type { FormResult } from "~/copy/form-result";
import { EmailField } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";

/** `source` is the path of the page on which the visitor subscribes. */
export function NewsletterForm({ source }: { source: string }): ReactElement {
  const fetcher = useFetcher<FormResult>();
  return (
    <Form
      name="newsletter"
      action="/newsletter"
      fetcher={fetcher}
      feedback="toast"
      hidden={{ source }}
      className="grid grid-cols-[1fr_auto] items-end gap-x-2 gap-y-3"
    >
      <EmailField label="Newsletter" placeholder="vous@exemple.fr" />
      <Submit variant="secondary">S'abonner</Submit>
      <p className="col-span-full text-faint text-xs">
        Nos nouveautés, par email. Désinscription en un clic.
      </p>
    </Form>
  );
}
