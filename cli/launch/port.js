import { once } from "node:events";
import { createServer } from "node:net";
import { CliError } from "./cli-error.js";

export const LOOPBACK = "127.0.0.1";

/**
 * Listens on loopback and returns the origin. Port 0 lets the system choose.
 * @param {import("node:net").Server} server
 * @param {number} port
 * @returns {Promise<string>}
 */
export async function listen(server, port) {
  try {
    await once(server.listen(port, LOOPBACK), "listening");
  } catch (error) {
    const { code } = /** @type {NodeJS.ErrnoException} */ (error);
    if (code === "EADDRINUSE") throw busyPortError(port);
    throw new CliError(`Port ${port} cannot be opened (${code}). Choose another with PORT.`);
  }
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return `http://${LOOPBACK}:${address.port}`;
}

/**
 * @param {number} port
 * @returns {Promise<void>}
 */
export async function assertPortFree(port) {
  // Something may already be polling the port; its connection would hold the probe open.
  const probe = createServer((socket) => socket.destroy());
  await listen(probe, port);
  await once(probe.close(), "close");
}

/**
 * @param {number} port
 * @returns {CliError}
 */
export function busyPortError(port) {
  return new CliError(`Port ${port} is already in use. Choose another with PORT.`);
}
