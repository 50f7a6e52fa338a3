import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { type ContextFor, declareAccess, type PageAccess, passGate } from "./access.server";
import type { CookieJar } from "./cookies.server";
import { toErrorResponse } from "./errors.server";
import { type TextInput, toTextInput } from "./text-input";
import type { Visit } from "./visit.server";

export interface RouteArgs<A extends PageAccess> {
  ctx: ContextFor<A>;
  request: Request;
  url: URL;
  params: LoaderFunctionArgs["params"];
  /** The query string, ready for a service's `fromText`. */
  query: TextInput;
  cookies: CookieJar;
  visit: Visit;
}

/** Passes the gate, runs `handle`, and turns any failure into an error screen. */
export async function runRoute<A extends PageAccess, T>(
  access: A,
  { request, params, context: { visit } }: LoaderFunctionArgs,
  handle: (args: RouteArgs<A>) => T | Promise<T>,
): Promise<T> {
  const identified = await visit.identify();
  try {
    const ctx = passGate(visit, identified, access);
    const url = new URL(request.url);
    const query = toTextInput(url.searchParams);
    return await handle({ ctx, request, url, params, query, cookies: visit.cookies, visit });
  } catch (error) {
    throw toErrorResponse(identified, error);
  }
}

export function loaderFor<A extends PageAccess, T>(
  access: A,
  load: (args: RouteArgs<A>) => T | Promise<T>,
): (args: LoaderFunctionArgs) => Promise<T> {
  return declareAccess(access, (args: LoaderFunctionArgs) => runRoute(access, args, load));
}
