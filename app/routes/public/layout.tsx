import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { describeFooter, type Footer } from "~/content/site/footer";
import { loaderFor } from "~/http/loader.server";
import { MAIN_ID, SkipLink } from "~/ui/shell/skip-link";
import { SiteFooter } from "./frame/site-footer";
import { SiteHeader } from "./frame/site-header";

export const loader = loaderFor("anyone", ({ ctx }) => describeFooter(ctx.settings));

/** Pages run from edge to edge: each centres its own content with the class `site-width`. */
export default function PublicLayout(): ReactElement {
  return (
    <div className="isolate flex min-h-dvh flex-col">
      <SkipLink />
      <SiteHeader />
      <main id={MAIN_ID} className="grow">
        <Outlet />
      </main>
      <SiteFooter {...useLoaderData<Footer>()} />
    </div>
  );
}
