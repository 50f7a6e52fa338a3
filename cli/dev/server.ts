import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { createServer as createVite, type ViteDevServer } from "vite";
import { ROOT } from "../launch/paths.js";
import { listen } from "../launch/port.js";
import { forwardTicks } from "./forward-ticks";
import { toFetchRequest, writeFetchResponse } from "./node-http";

type Bindings = Record<string, unknown>;

const EXECUTION_CONTEXT = {
  waitUntil(work: Promise<unknown>): void {
    work.catch(console.error);
  },
};

/** Serves the worker's sources from Vite, in Node. Returns the function that stops it. */
export async function startDevServer(
  port: number,
  env: Bindings,
  workerUrl: string,
): Promise<() => Promise<void>> {
  const server = createServer();
  const vite = await createVite({
    root: ROOT,
    appType: "custom",
    clearScreen: false,
    server: {
      middlewareMode: true,
      hmr: { server },
      // Vite serves any file under its root. The first three patterns are its defaults.
      fs: { deny: [".env*", "*.{crt,pem}", "**/.git/**", ".dev.vars", "**/.data/**"] },
      watch: { ignored: ["**/.data/**", "**/.cache/**"] },
    },
  });
  server.on("request", (incoming, outgoing) => {
    vite.middlewares(incoming, outgoing, () => void render(vite, env, incoming, outgoing));
  });
  const closeSockets = forwardTicks(server, workerUrl);
  await listen(server, port);

  return async () => {
    server.close().closeAllConnections();
    closeSockets();
    await vite.close();
  };
}

async function render(
  vite: ViteDevServer,
  env: Bindings,
  incoming: IncomingMessage,
  outgoing: ServerResponse,
): Promise<void> {
  try {
    const request = toFetchRequest(incoming, `http://${incoming.headers.host}${incoming.url}`);
    if (!request.headers.has("CF-Connecting-IP")) {
      request.headers.set("CF-Connecting-IP", incoming.socket.remoteAddress ?? "");
    }
    const { default: worker } = await vite.ssrLoadModule("/workers/app.ts");
    await writeFetchResponse(await worker.fetch(request, env, EXECUTION_CONTEXT), outgoing);
  } catch (error) {
    if (error instanceof Error) vite.ssrFixStacktrace(error);
    console.error(error);
    if (!outgoing.headersSent) outgoing.writeHead(500, { "content-type": "text/plain" });
    outgoing.end(String(error));
  } finally {
    // A browser shows a refusal only once it has sent the rest, which the site does not read.
    incoming.removeAllListeners("data").resume();
  }
}
