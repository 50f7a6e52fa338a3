import { CliError } from "../launch/cli-error.js";
import type { Settings } from "../launch/settings.js";
import { type GatewayEnv, reroute } from "./gateway.worker.js";

const LOOPBACK_HOST = /^(localhost|\[::1\]|127(\.\d+){3})$/;

/** Undefined when the worker may reach the outside world itself. */
export function readGateway(
  { OUTBOUND_URL: text }: Settings,
  databaseUrl: string,
): GatewayEnv | undefined {
  if (!text) return undefined;
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol) || !LOOPBACK_HOST.test(url.hostname)) {
    throw new CliError("OUTBOUND_URL must be a loopback address, such as http://127.0.0.1:9000.");
  }
  return {
    OUTBOUND_URL: `${url.origin}${url.pathname}`.replace(/\/$/, ""),
    DATABASE_HOST: new URL(databaseUrl.replace(/^libsql:/, "https:")).host,
  };
}

/** For code that runs in this process, out of the gateway worker's sight. */
export function rerouteFetch(gateway: GatewayEnv): void {
  const directFetch = globalThis.fetch;
  globalThis.fetch = (input, init) => directFetch(reroute(new Request(input, init), gateway));
}
