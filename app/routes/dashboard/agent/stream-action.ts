import { type ClientActionFunctionArgs, redirect } from "@remix-run/react";
import type { StreamEvent } from "~/domain/agent-model/stream-event";
import { clientAction as postWhole } from "~/ui/forms/client-action";
import { STREAM_PATH, turnPath } from "./paths";

/** The event of `window` that carries each `StreamEvent` to the page. */
export const STREAM_EVENT = "vigie:answer";

/** Streams a question's answer, then opens the stored one. Any other form posts as usual. */
export async function clientAction(args: ClientActionFunctionArgs): Promise<unknown> {
  const form = await args.request.clone().formData();
  if (!String(form.get("intent")).startsWith("ask-")) return postWhole(args);
  form.set("intent", "ask");
  const response = await fetch(STREAM_PATH, {
    method: "POST",
    body: form,
    redirect: "manual",
  }).catch(() => null);

  let path: string | undefined;
  for await (const event of readEvents(response)) {
    if (event.type === "stored") path = turnPath(event);
    // A member who went to another page finds the whole answer in the history.
    if (!args.request.signal.aborted)
      dispatchEvent(new CustomEvent(STREAM_EVENT, { detail: event }));
  }
  // Nothing was stored: the page's own action says why, and keeps what was typed.
  return path ? redirect(path) : postWhole(args);
}

async function* readEvents(response: Response | null): AsyncGenerator<StreamEvent> {
  if (!response?.ok || !response.body) return;
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  while (true) {
    const read = await reader.read().catch(() => null);
    if (!read || read.done) return;
    const events = (rest + read.value).split("\n\n");
    rest = events.pop() ?? "";
    for (const event of events) yield JSON.parse(event.slice("data: ".length));
  }
}
