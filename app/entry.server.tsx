import type { EntryContext, LoaderFunctionArgs } from "@remix-run/cloudflare";
import { isRouteErrorResponse, RemixServer } from "@remix-run/react";
import { renderToReadableStream } from "react-dom/server.browser";
import { sealScripts } from "~/http/security-headers.server";
import { reportFailure } from "~/services/operations/report-failure.server";
import { NonceContext } from "~/ui/nonce";

/** The page is sent whole: without JavaScript, nothing could move a late part into place. */
export default async function renderPage(
  request: Request,
  status: number,
  headers: Headers,
  remixContext: EntryContext,
): Promise<Response> {
  const nonce = crypto.randomUUID();
  const stream = await renderToReadableStream(
    <NonceContext.Provider value={nonce}>
      <RemixServer context={remixContext} url={request.url} nonce={nonce} />
    </NonceContext.Provider>,
    // A rendering error rejects the promise and reaches `handleError`; React would log it again.
    { nonce, progressiveChunkSize: Number.POSITIVE_INFINITY, onError: () => undefined },
  );
  await stream.allReady;

  const { html, policy } = sealScripts(await new Response(stream).text(), nonce);
  headers.set("Content-Type", "text/html; charset=utf-8");
  // Vite's hot reload injects styles and opens a socket of its own.
  headers.set("Content-Security-Policy", import.meta.env.DEV ? "frame-ancestors 'none'" : policy);
  return new Response(html, { status, headers });
}

export function handleError(error: unknown, { request, context }: LoaderFunctionArgs): void {
  const isCallersFault = isRouteErrorResponse(error) && error.status < 500;
  if (isCallersFault || request.signal.aborted) return;
  reportFailure(context.visit.runtime, "Rendering a page failed", error);
}
