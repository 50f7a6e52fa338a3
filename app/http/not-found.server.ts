import { data, type LoaderFunctionArgs } from "@remix-run/cloudflare";
import type { PageAccess } from "./access.server";
import { loaderFor } from "./loader.server";

/** The loader and action of a catch-all route: only those who pass the gate learn it is empty. */
export function notFoundFor(access: PageAccess): (args: LoaderFunctionArgs) => Promise<unknown> {
  return loaderFor(access, () => data({ inShell: access !== "anyone" }, { status: 404 }));
}
