import { useFetcher } from "@remix-run/react";
import { type ReactElement, useContext, useEffect } from "react";
import type { FormResult } from "~/copy/form-result";
import { Button, type ButtonProps } from "../button";
import { Notice } from "../notice";
import { useToast } from "../toast";
import { HiddenFields, useFormResult } from "./form";
import { FormIdContext } from "./form-context";

export interface ActionButtonProps extends Omit<ButtonProps, "name" | "form"> {
  /** The form's `data-form`, and the handler that its action runs. */
  name: string;
  action?: string;
  fields?: Record<string, string>;
}

/** A form that is one button, as in a table row. Its handler answers through `backWithToast`. */
export function ActionButton({ name, action, fields, ...button }: ActionButtonProps): ReactElement {
  const fetcher = useFetcher<FormResult>();
  const showToast = useToast();
  const failure = fetcher.data?.notice;
  useEffect(() => {
    if (failure) showToast(failure);
  }, [failure, showToast]);

  // Without JavaScript, a failure comes with the page, for one of the buttons of this name.
  const result = useFormResult(name);
  const isOwn = Object.entries(fields ?? {}).every(
    ([key, value]) => result?.values?.[key] === value,
  );
  const served = isOwn && result?.values ? result : undefined;
  const freshId = useContext(FormIdContext);
  const formId = (fetcher.data ?? served)?.formId ?? freshId;

  return (
    <fetcher.Form method="post" action={action} data-form={name} preventScrollReset>
      <HiddenFields values={{ intent: name, ...(formId && { form_id: formId }), ...fields }} />
      <Button variant="secondary" size="sm" pending={fetcher.state !== "idle"} {...button} />
      {served?.notice && (
        <Notice tone={served.notice.tone} title={served.notice.title} className="mt-2">
          {served.notice.description}
        </Notice>
      )}
    </fetcher.Form>
  );
}
