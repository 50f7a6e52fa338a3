import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { ACCESS } from "~/copy/access";
import { TICKS } from "~/copy/ticks";
import { loaderFor, type RouteArgs } from "./loader.server";
import { isOwnOrigin } from "./origin.server";

/** A WebSocket opens with a GET that carries cookies, and which any other site may send. */
export function socketFor(
  access: "member",
  open: (args: RouteArgs<"member">) => Promise<Response>,
): (args: LoaderFunctionArgs) => Promise<Response> {
  return loaderFor(access, (args) => {
    const { request, url, ctx } = args;
    if (request.headers.get("Upgrade")?.toLowerCase() !== "websocket") {
      return new Response(TICKS.needsWebSocket, { status: 426 });
    }
    if (!isOwnOrigin(request, url, ctx.config.appUrl)) {
      return new Response(ACCESS.foreignOrigin, { status: 403 });
    }
    return open(args);
  });
}
