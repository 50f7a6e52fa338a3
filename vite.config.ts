import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import { vitePlugin as remix } from "@remix-run/dev";
import tailwindcss from "@tailwindcss/vite";
import { defineConfig, type Plugin } from "vite";
import { remixConfig } from "./remix.config";
import { directIcons } from "./scripts/direct-icons";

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

/**
 * Left alone, Rollup cuts what every public page needs into some thirty files, which compress
 * badly. A named chunk also takes the modules that its own import, unless another has them.
 */
function sharedChunk(id: string): string | undefined {
  if (/node_modules\/(react|react-dom|@remix-run\/react)\//.test(id)) return "framework";
  if (/app\/(root|routes\/public\/layout)\.tsx$/.test(id)) return "frame";
  return undefined;
}

function clientChunks(): Plugin {
  const output = { manualChunks: sharedChunk };
  return {
    name: "vigie:client-chunks",
    config: (_config, { isSsrBuild }) =>
      isSsrBuild ? undefined : { build: { rollupOptions: { output } } },
  };
}

export default defineConfig({
  plugins: [tailwindcss(), remix(remixConfig), workerEntry(), clientChunks(), directIcons()],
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
