import type { Server } from "node:http";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { TICKS_PATH } from "~/domain/ticks/tick";

/** Only workerd can hand a WebSocket to the ticker. Returns the function that closes them all. */
export function forwardTicks(server: Server, workerUrl: string): () => void {
  const { hostname, port } = new URL(workerUrl);
  const sockets = new Set<{ destroy(): void }>();
  server.on("upgrade", ({ url, headers }, browser) => {
    if (url !== TICKS_PATH) return;
    const worker = connect(Number(port), hostname);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    worker.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    sockets.add(browser);
    pipeline(browser, worker, browser, () => sockets.delete(browser));
  });
  return () => {
    for (const socket of sockets) socket.destroy();
  };
}
