import { createContext, useContext, useId } from "react";
import type { FormResult } from "~/copy/form-result";

interface FormState {
  result?: FormResult;
  isPending: boolean;
}

export const FormContext = createContext<FormState>({ isPending: false });

/** Another for each page that a member loads, so that a form sent twice is known for the same. */
export const FormIdContext = createContext<string | undefined>(undefined);

export interface FieldState {
  error: string | undefined;
  /** What was typed before a refusal; undefined when there was none. */
  typed: string | undefined;
  control: { id: string; name: string; "aria-invalid"?: true; "aria-describedby"?: string };
}

export function useField(name: string, hasHint: boolean): FieldState {
  const id = useId();
  const { result } = useContext(FormContext);
  const error = result?.errors?.[name];
  const describedBy = [error && `${id}-error`, hasHint && `${id}-description`].filter(Boolean);
  return {
    error,
    typed: result?.values && String(result.values[name] ?? ""),
    control: {
      id,
      name,
      "aria-invalid": error ? true : undefined,
      "aria-describedby": describedBy.join(" ") || undefined,
    },
  };
}
