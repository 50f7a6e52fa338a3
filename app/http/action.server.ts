import { type ActionFunctionArgs, data } from "@remix-run/cloudflare";
import type * as z from "zod";
import { ERRORS } from "~/copy/errors";
import type { FormResult, FormValues } from "~/copy/form-result";
import type { Context } from "~/services/context.server";
import type { Service } from "~/services/define.server";
import { Refusal } from "~/services/refusal";
import { declareAccess, type PageAccess } from "./access.server";
import { databaseDown, explainFailure, responseInitFor } from "./errors.server";
import { type RouteArgs, runRoute } from "./loader.server";
import { readForm, type Upload } from "./read-form.server";
import { checkField } from "./sound-text";
import { groupByName, type TextInput, toFieldName, toTextInput } from "./text-input";

export interface FormArgs<A extends PageAccess> extends RouteArgs<A> {
  fields: TextInput;
  /** Those of a multipart form, less the empty one that a browser sends when none was picked. */
  files: File[];
  /** Calls a service with the form's fields, and `extra` ones that the form cannot override. */
  submit<O>(service: Service<z.ZodType, O>, extra?: Record<string, unknown>): Promise<O>;
}

const PASSWORD_FIELD = /password(_confirmation)?$/;

type Success = Pick<FormResult, "notice" | "payload"> & {
  /** For a form that ran to its end, and refused each thing that it was given. */
  status?: 422;
};
export type FormHandler<A extends PageAccess> = (args: FormArgs<A>) => Promise<Response | Success>;
type Answer = Response | ReturnType<typeof data<FormResult>>;

interface Options {
  /** What to say when the fault is ours. */
  failure?: string;
  upload?: Upload;
}

/**
 * An action made of one handler for each `data-form` name. A handler returns a redirect or a
 * success; whatever it throws goes back to the form, with what was typed.
 */
export function actionFor<A extends PageAccess>(
  access: A,
  handlers: Record<string, FormHandler<A>>,
  options: Options = {},
): (args: ActionFunctionArgs) => Promise<Answer> {
  async function answer(args: RouteArgs<A>): Promise<Answer> {
    const { request, visit } = args;
    if (request.method !== "POST") throw new Refusal("method_not_allowed", ERRORS.wrongMethod);
    const form = await readForm(request, options.upload);
    const [intent, handle] = chooseHandler(handlers, form.get("intent"));
    const { formId: sentId, ...fields } = toTextInput(form);
    const formId = typeof sentId === "string" ? sentId : undefined;
    const ctx = { ...args.ctx, submissionId: formId };
    const files = [...form.values()].filter(isPickedFile);

    const submit: FormArgs<A>["submit"] = async (service, extra) => {
      // On default settings, closed sign-ups would be open.
      if (visit.isDegraded) throw databaseDown(ctx);
      const output = await service.fromText(ctx, { ...fields, ...extra });
      visit.forgetIdentity();
      return output;
    };

    try {
      // Unlike what `readForm` refuses, this can be pasted into a field: the form must come back.
      for (const [name, value] of form) checkField(name, value);
      const outcome = await handle({ ...args, ctx, fields, files, submit });
      if (outcome instanceof Response) return outcome;
      const { status, ...result } = outcome;
      return data({ intent, ok: true, ...result }, { status });
    } catch (error) {
      const refusal = explain(ctx, error, options);
      const { status, headers } = responseInitFor(refusal);
      for (const [name, value] of headers) visit.headers.set(name, value);
      if (status >= 500) visit.unsent = resendable(form);
      return data({ intent, formId, ...refused(refusal, form) }, { status });
    }
  }

  const action = declareAccess(access, async (args: ActionFunctionArgs) => {
    const { visit } = args.context;
    await visit.identify();
    // The gate is about to refuse, before anything has read the form.
    if (visit.isDegraded && access !== "anyone") {
      visit.unsent = await readForm(args.request, options.upload).then(resendable, () => undefined);
    }
    return runRoute(access, args, answer);
  });
  // `tests/input` reads these, to send bad input to every form.
  return Object.assign(action, { intents: Object.keys(handlers), upload: options.upload });
}

/** A page can hold neither a file nor a password. */
function resendable(form: FormData): FormValues | undefined {
  const isWhole = [...form].every(
    ([name, value]) => !isPickedFile(value) && !PASSWORD_FIELD.test(name),
  );
  return isWhole ? groupByName(form) : undefined;
}

function isPickedFile(value: FormDataEntryValue): value is File {
  return typeof value !== "string" && value.name !== "";
}

/** A route with a single form needs no `intent` field. */
function chooseHandler<H>(handlers: Record<string, H>, intent: unknown): [string, H] {
  const entries = Object.entries(handlers);
  const chosen = entries.length === 1 ? entries[0] : entries.find(([name]) => name === intent);
  if (!chosen) throw new Refusal("invalid", ERRORS.unknownForm);
  return chosen;
}

function explain(ctx: Context, error: unknown, { failure }: Options): Refusal {
  if (error instanceof Refusal && error.code !== "unavailable") return error;
  const { code, message } =
    error instanceof Refusal ? error : explainFailure(ctx, "A form failed", error);
  return new Refusal(code, failure ? `${failure} ${message}` : message, { title: ERRORS.title });
}

function refused(refusal: Refusal, form: FormData): Omit<FormResult, "intent"> {
  const { fields, title } = refusal.details;
  const errors = Object.entries(fields ?? {}).map(([key, text]) => [toFieldName(key), text]);
  return {
    ok: false,
    // A message that stands under its field is not said twice.
    notice: fields && !title ? undefined : refusal.toToast(),
    errors: Object.fromEntries(errors),
    values: groupByName([...form].filter(([name]) => !PASSWORD_FIELD.test(name))),
  };
}
