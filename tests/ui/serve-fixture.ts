import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { createRequestHandler } from "@remix-run/cloudflare";

const BUILD = resolve(".cache/ui-fixture");
const ASSET_TYPES = {
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

/** Builds `fixture/`, a Remix site made of the interface alone, and serves it on loopback. */
export async function serveFixture() {
  const build = ["remix", "vite:build", "--config", "tests/ui/fixture/vite.config.ts"];
  await promisify(execFile)("npx", build, { env: { ...process.env, NODE_ENV: "production" } });
  const render = createRequestHandler(await import(`${BUILD}/server/index.js`));

  async function answer(incoming) {
    const url = new URL(incoming.url, `http://${incoming.headers.host}`);
    const type = ASSET_TYPES[extname(url.pathname)];
    if (type) {
      const file = await readFile(`${BUILD}/client${url.pathname}`);
      return new Response(file, { headers: { "Content-Type": type } });
    }
    const { method, headers } = incoming;
    const body = method === "POST" ? await buffer(incoming) : null;
    return render(new Request(url, { method, headers, body }));
  }

  const server = createServer(async (incoming, outgoing) => {
    const response = await answer(incoming);
    outgoing.writeHead(response.status, Object.fromEntries(response.headers));
    outgoing.end(Buffer.from(await response.arrayBuffer()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}`, close: () => server.close() };
}
