import type { ToastMessage } from "./toast";

export type FormValues = Record<string, string | string[]>;

/** What an action tells the form that called it. Fields go by their names in the form. */
export interface FormResult<Payload = unknown> {
  /** The `data-form` name of the form. */
  intent: string;
  ok: boolean;
  notice?: ToastMessage;
  errors?: Record<string, string>;
  /** After a failure: what was typed, passwords excepted. */
  values?: FormValues;
  /** After a failure: the id that the form was sent under, and must be sent again under. */
  formId?: string;
  payload?: Payload;
}
