import { once } from "node:events";
import { createServer } from "node:http";
import { type WebSocket, WebSocketServer } from "ws";
import { toFetchRequest, writeFetchResponse } from "../../../cli/dev/node-http";
import { listen } from "../../../cli/launch/port.js";

/** One vendor. It sees each request under the address that the worker asked for. */
export type Fake = {
  /** `*` for any. */
  host: string;
  handle(request: Request): Response | Promise<Response>;
  connect?(socket: WebSocket): void;
};
export type FakeServer = { url: string; stop(): Promise<void> };

/** Stands behind `OUTBOUND_URL`, where requests arrive as `/<host>/<path>`. */
export async function startFakeServer(
  fakes: Fake[],
  onError: (message: string) => void,
): Promise<FakeServer> {
  const fakeFor = (url: string): Fake | undefined =>
    fakes.find(({ host }) => host === "*" || host === new URL(url).host);

  async function answer(request: Request): Promise<Response> {
    try {
      const fake = fakeFor(request.url);
      if (!fake) throw new Error("no fake stands for this host");
      return await fake.handle(request);
    } catch (error) {
      onError(`Outside request to ${request.url}: ${error}`);
      return new Response(null, { status: 502 });
    }
  }

  const server = createServer(async (incoming, outgoing) => {
    const request = toFetchRequest(incoming, `https:/${incoming.url}`);
    await writeFetchResponse(await answer(request), outgoing);
  });
  server.keepAliveTimeout = 0;

  const sockets = new WebSocketServer({ noServer: true });
  server.on("upgrade", (incoming, stream, head) => {
    const fake = fakeFor(`https:/${incoming.url}`);
    if (!fake) onError(`Outside WebSocket to ${incoming.url}: no fake stands for this host`);
    if (!fake?.connect) return void stream.end("HTTP/1.1 502 Bad Gateway\r\n\r\n");
    sockets.handleUpgrade(incoming, stream, head, (socket) => fake.connect?.(socket));
  });

  return {
    url: await listen(server, 0),
    async stop() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      for (const socket of sockets.clients) socket.terminate();
      await closed;
    },
  };
}
