// The last step of the build: what `vigie start` needs in order to run without the build tools.
import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { unstable_getMiniflareWorkerOptions, unstable_readConfig } from "wrangler";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

await build({
  entryPoints: ["cli/commands/*.ts"],
  outdir: "build/cli",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // Only `vigie dev` loads Vite, and only in a clone.
  external: [...Object.keys(dependencies), "vite"],
  // Bundled CommonJS packages still call `require` for Node's built-ins.
  banner: {
    js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);',
  },
});

const config = unstable_readConfig({ config: "wrangler.toml" });
const { workerOptions } = unstable_getMiniflareWorkerOptions(config);
/** @type {string[]} */
const crons = config.triggers.crons ?? [];
if (crons.some((cron) => cron !== "* * * * *")) {
  throw new Error('wrangler.toml: the local runtime only fires the "* * * * *" trigger.');
}

// An absolute path would be wrong once the package is installed elsewhere.
const assets = { ...workerOptions.assets, directory: config.assets?.directory };
const queues = config.queues.consumers?.map((/** @type {{ queue: string }} */ { queue }) => queue);
const manifest = { crons, queues, workerOptions: { ...workerOptions, assets } };
writeFileSync("build/cli/manifest.json", JSON.stringify(manifest, null, 2));
