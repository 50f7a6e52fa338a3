import type { RouteArgs } from "~/http/loader.server";

/** Kept by the browser only under the member's current version, which no other member shares. */
export function brandFile(
  { ctx, params }: RouteArgs<"member">,
  body: BodyInit,
  type: string,
): Response {
  const headers = new Headers({ "Content-Type": type });
  if (params.version === ctx.actor.branding?.version) {
    headers.set("Cache-Control", "private, max-age=31536000, immutable");
  }
  return new Response(body, { headers });
}
