import { once } from "node:events";
import { createServer } from "node:http";
import { toFetchRequest, writeFetchResponse } from "../../../cli/dev/node-http";
import { listen } from "../../../cli/launch/port.js";

/** One vendor. It sees each request under the address that the worker asked for. */
export type Fake = { host: string; handle(request: Request): Response | Promise<Response> };
export type FakeServer = { url: string; stop(): Promise<void> };

/** Stands behind `OUTBOUND_URL`, where requests arrive as `/<host>/<path>`. */
export async function startFakeServer(
  fakes: Fake[],
  onError: (message: string) => void,
): Promise<FakeServer> {
  async function answer(request: Request): Promise<Response> {
    try {
      const fake = fakes.find(({ host }) => host === new URL(request.url).host);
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

  return {
    url: await listen(server, 0),
    async stop() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
