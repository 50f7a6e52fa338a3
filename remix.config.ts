import type { VitePluginConfig } from "@remix-run/dev";

/** Remix does not load this file by itself: `vite.config.ts` hands it to the plugin. */
export const remixConfig: VitePluginConfig = {
  future: {
    v3_fetcherPersist: true,
    // The list of all routes would take a public page past its JavaScript budget.
    v3_lazyRouteDiscovery: true,
    v3_relativeSplatPath: true,
    v3_routeConfig: true,
    v3_singleFetch: true,
    v3_throwAbortReason: true,
    unstable_optimizeDeps: true,
  },
};

declare module "@remix-run/cloudflare" {
  interface Future {
    v3_singleFetch: true;
  }
}
