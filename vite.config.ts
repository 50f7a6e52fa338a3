import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import { vitePlugin as remix } from "@remix-run/dev";
import tailwindcss from "@tailwindcss/vite";
import { defineConfig, type Plugin } from "vite";
import { remixConfig } from "./remix.config";

/**
 * Builds the worker and the routes together, so that they share one copy of every service.
 * `routes.js` exposes the route manifest to the access tests; it is not deployed.
 */
function workerEntry(): Plugin {
  const input = { index: "workers/app.ts", routes: "virtual:remix/server-build" };
  const output = { entryFileNames: "[name].js", hoistTransitiveImports: false };
  return {
    name: "vigie:worker-entry",
    enforce: "post",
    config: (_config, { isSsrBuild }) =>
      isSsrBuild ? { build: { rollupOptions: { input, output } } } : undefined,
  };
}

export default defineConfig({
  plugins: [tailwindcss(), remix(remixConfig), workerEntry()],
  define: { BUILD_ID: JSON.stringify(randomUUID()) },
  // The content security policy refuses `data:` fonts and scripts.
  build: { assetsInlineLimit: 0 },
  resolve: {
    alias: {
      "~db": fileURLToPath(new URL("./db", import.meta.url)),
      "~": fileURLToPath(new URL("./app", import.meta.url)),
    },
  },
});
