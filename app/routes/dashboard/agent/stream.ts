import { redirect } from "@remix-run/cloudflare";
import type { StreamEvent } from "~/domain/agent-model/stream-event";
import { actionFor } from "~/http/action.server";
import { loaderFor } from "~/http/loader.server";
import { stopRun } from "~/services/agent-model/stop.server";
import { streamAnswer } from "~/services/agent-model/stream.server";
import { AGENT_PATH } from "./paths";

/** A resource route, because Remix ends a page's own streams after 5 s. */
export const action = actionFor("member", {
  async ask({ submit }) {
    const encoder = new TextEncoder();
    const lines = new TransformStream<StreamEvent, Uint8Array>({
      transform: (event, sink) =>
        sink.enqueue(encoder.encode(`data: ${JSON.stringify(event)}\n\n`)),
    });
    return new Response((await submit(streamAnswer)).pipeThrough(lines), {
      // The one type that no proxy holds back to compress.
      headers: { "Content-Type": "text/event-stream", "Cache-Control": "no-store" },
    });
  },
  async stop({ submit }) {
    await submit(stopRun);
    return new Response(null, { status: 204 });
  },
});

export const loader = loaderFor("member", () => redirect(AGENT_PATH));
