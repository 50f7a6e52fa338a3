import {
  type FetcherWithComponents,
  Form as RemixForm,
  useActionData,
  useNavigation,
} from "@remix-run/react";
import { type ReactElement, type ReactNode, useContext, useEffect, useRef, useState } from "react";
import type { FormResult } from "~/copy/form-result";
import { Notice } from "../notice";
import { TextLink } from "../text-link";
import { useToast } from "../toast";
import { useHydrated } from "../use-hydrated";
import { FormContext, FormIdContext } from "./form-context";

export interface FormProps {
  /** The form's `data-form`, and the handler that its action runs. */
  name: string;
  action?: string;
  /** Submits without leaving the page, when JavaScript is on. */
  fetcher?: FetcherWithComponents<FormResult>;
  /** With JavaScript, `toast` shows the result as a toast. Without, it is always in the form. */
  feedback?: "inline" | "toast";
  hidden?: Record<string, string>;
  /** `multipart/form-data` for a form that sends files. */
  encType?: "multipart/form-data";
  className?: string;
  children: ReactNode;
}

/** The result of the last submission of this form, if the page's action has just handled one. */
export function useFormResult<Payload>(name: string): FormResult<Payload> | undefined {
  const result = useActionData() as FormResult<Payload> | undefined;
  return result?.intent === name ? result : undefined;
}

export function Form(props: FormProps): ReactElement {
  const { name, action, fetcher, feedback = "inline", hidden, className, children } = props;
  const pageResult = useFormResult(name);
  const result = fetcher?.data ?? pageResult;
  const navigation = useNavigation();
  const isPending = (fetcher ?? navigation).formData?.get("intent") === name;
  const freshId = useContext(FormIdContext);
  const formId = result?.formId ?? freshId;

  // A result that came with the page stays where the server put it.
  const [servedResult] = useState(useHydrated() ? undefined : result);
  const asToast = feedback === "toast" && result !== servedResult;
  const element = useRef<HTMLFormElement>(null);
  const showToast = useToast();

  useEffect(() => {
    if (!result || result === servedResult) return;
    if (asToast && result.notice) showToast(result.notice);
    if (result.ok) element.current?.reset();
    else element.current?.querySelector<HTMLElement>("[aria-invalid]")?.focus();
  }, [result, servedResult, asToast, showToast]);

  const Element = fetcher?.Form ?? RemixForm;
  const notice = asToast ? undefined : result?.notice;
  return (
    // The server validates, so that the messages are ours and in French.
    <Element
      ref={element}
      method="post"
      action={action}
      encType={props.encType}
      data-form={name}
      noValidate
      preventScrollReset={feedback === "toast"}
      className={className ?? "space-y-4"}
    >
      <HiddenFields values={{ intent: name, ...(formId && { form_id: formId }), ...hidden }} />
      {notice && (
        <Notice tone={notice.tone} title={notice.title} className="col-span-full">
          {notice.link ? (
            <TextLink to={notice.link.to}>{notice.link.label}</TextLink>
          ) : (
            notice.description
          )}
        </Notice>
      )}
      <FormContext.Provider value={{ result, isPending }}>{children}</FormContext.Provider>
    </Element>
  );
}

export function HiddenFields({ values }: { values: Record<string, string> }): ReactElement[] {
  return Object.entries(values).map(([name, value]) => (
    <input key={name} type="hidden" name={name} value={value} />
  ));
}
