import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { gzipSync } from "node:zlib";

const COMPRESSIBLE = /^text\/|javascript|json|svg/;

/** Stands for Cloudflare's edge, which compresses what the worker and its assets send. */
export async function startCompressingProxy(
  target: string,
): Promise<{ url: string; stop(): void }> {
  const server = createServer(async (request, response) => {
    const answer = await fetch(target + request.url, {
      headers: { "accept-encoding": "identity" },
    });
    const body = Buffer.from(await answer.arrayBuffer());
    const headers = new Headers(answer.headers);
    for (const name of ["content-length", "content-encoding", "transfer-encoding"])
      headers.delete(name);

    const isCompressed = COMPRESSIBLE.test(headers.get("content-type") ?? "");
    if (isCompressed) headers.set("content-encoding", "gzip");
    response.writeHead(answer.status, Object.fromEntries(headers));
    response.end(isCompressed ? gzipSync(body) : body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}`, stop: () => void server.close() };
}
