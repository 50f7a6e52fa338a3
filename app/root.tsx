import type { LinksFunction } from "@remix-run/cloudflare";
import {
  Links,
  Meta,
  Outlet,
  Scripts,
  ScrollRestoration,
  useLoaderData,
  useMatches,
} from "@remix-run/react";
import { type ReactElement, type ReactNode, useContext } from "react";
import { maySeeTraces } from "~/http/errors.server";
import { takeFlash } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { readReferral } from "~/http/referral.server";
import { RenderGuard, RouteError } from "~/routes/errors/error-screens";
import { ReferralBanner } from "~/routes/referral/banner";
import { type RootData, toViewer } from "~/routes/root-data";
import { FONT_URL } from "~/ui/font";
import { FormIdContext } from "~/ui/forms/form-context";
import { NonceContext } from "~/ui/nonce";
import { pageMeta } from "~/ui/page-meta";
import stylesheet from "~/ui/styles.css?url";
import { ToastProvider } from "~/ui/toast";

export const loader = loaderFor("anyone", ({ ctx, cookies, url, visit }): RootData => {
  const { actor, config, bindings, requestId, settings } = ctx;
  const referral = actor.kind === "member" ? null : readReferral(cookies, url);
  return {
    origin: config.appUrl,
    brand: settings.brand,
    viewer: actor.kind === "member" ? toViewer(actor) : null,
    flash: takeFlash(cookies),
    undecidedReferral: referral?.held === "kept" ? null : referral,
    hasMailbox: bindings.MAILBOX !== undefined,
    showsTraces: maySeeTraces(ctx),
    requestId: visit.isShared ? undefined : requestId,
    unsent: visit.unsent,
  };
});

/** Only reached when a page fails before its own `meta` runs. */
export const meta = pageMeta({ title: "Une erreur s'est produite", isPrivate: true });

export const links: LinksFunction = () => [
  { rel: "stylesheet", href: stylesheet },
  { rel: "preload", href: FONT_URL, as: "font", type: "font/woff2", crossOrigin: "anonymous" },
  { rel: "icon", href: "/favicon.ico", sizes: "32x32" },
  { rel: "icon", href: "/favicon.svg", type: "image/svg+xml" },
  { rel: "apple-touch-icon", href: "/apple-touch-icon.png" },
  { rel: "manifest", href: "/site.webmanifest" },
];

export function Layout({ children }: { children: ReactNode }): ReactElement {
  const nonce = useContext(NonceContext);
  // A page that is only read can ask, through its `handle`, to come without JavaScript.
  const isStatic = useMatches().some(({ handle }) => handle === "static");
  return (
    <html lang="fr">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="theme-color" content="#070b14" />
        <Meta />
        <Links />
      </head>
      <body>
        {children}
        <ScrollRestoration nonce={nonce} />
        {!isStatic && <Scripts nonce={nonce} />}
      </body>
    </html>
  );
}

export default function App(): ReactElement {
  const { flash, undecidedReferral, viewer, requestId } = useLoaderData<RootData>();
  return (
    <ToastProvider flash={flash}>
      <FormIdContext.Provider value={viewer ? requestId : undefined}>
        <RenderGuard>
          <Outlet />
        </RenderGuard>
      </FormIdContext.Provider>
      {undecidedReferral && <ReferralBanner {...undecidedReferral} />}
    </ToastProvider>
  );
}

export function ErrorBoundary(): ReactElement {
  return <RouteError />;
}
