import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import { json } from "node:stream/consumers";
import { listen } from "../launch/port.js";
import { HranaError, toFailure } from "./errors";
import type { Pipeline } from "./protocol";
import { Scheduler } from "./scheduler";

export type DatabaseAddress = { url: string; authToken?: string };
export type DatabaseEndpoint = DatabaseAddress & { close(): Promise<void> };
export type EndpointOptions = {
  file: string;
  port?: number;
  authToken?: string;
  idleTimeoutMs?: number;
};

/** Turso's limit for an interactive transaction. */
const IDLE_TIMEOUT_MS = 5000;

/**
 * Serves a libSQL file on loopback as Turso would. In workerd only the HTTP client runs, so this
 * is what lets the worker be the same here and in a deployment.
 */
export async function serveDatabase({
  file,
  port = 0,
  authToken = randomBytes(32).toString("base64url"),
  idleTimeoutMs = IDLE_TIMEOUT_MS,
}: EndpointOptions): Promise<DatabaseEndpoint> {
  const scheduler = new Scheduler(file, idleTimeoutMs);

  async function answer(request: IncomingMessage): Promise<[status: number, body: string]> {
    if (!isSameSecret(request.headers.authorization ?? "", `Bearer ${authToken}`)) {
      return [401, JSON.stringify({ error: "Unauthorized" })];
    }
    if (request.method !== "POST" || request.url !== "/v2/pipeline") {
      return [404, JSON.stringify({ error: "Not found" })];
    }
    try {
      return [200, JSON.stringify(await scheduler.run(await readPipeline(request)))];
    } catch (error) {
      return [400, JSON.stringify(toFailure(error))];
    }
  }

  const server = createServer(async (request, response) => {
    const [status, body] = await answer(request);
    response.writeHead(status, { "content-type": "application/json" }).end(body);
  });
  // Clients do not retry a POST, so closing an idle connection as one reuses it would lose a query.
  server.keepAliveTimeout = 0;

  return {
    url: await listen(server, port),
    authToken,
    async close(): Promise<void> {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
      scheduler.close();
    },
  };
}

async function readPipeline(request: IncomingMessage): Promise<Pipeline> {
  const pipeline = (await json(request)) as Pipeline | null;
  if (Array.isArray(pipeline?.requests)) return pipeline;
  throw new HranaError("PROTOCOL_ERROR", "A pipeline needs a list of requests");
}

function isSameSecret(given: string, expected: string): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(given), digest(expected));
}
