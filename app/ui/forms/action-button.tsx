import { useFetcher } from "@remix-run/react";
import { type ReactElement, useEffect } from "react";
import type { FormResult } from "~/copy/form-result";
import { Button, type ButtonProps } from "../button";
import { useToast } from "../toast";
import { HiddenFields } from "./form";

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

  return (
    <fetcher.Form method="post" action={action} data-form={name} preventScrollReset>
      <HiddenFields values={{ intent: name, ...fields }} />
      <Button variant="secondary" size="sm" pending={fetcher.state !== "idle"} {...button} />
    </fetcher.Form>
  );
}
