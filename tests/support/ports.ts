import { randomInt } from "node:crypto";
import { assertPortFree } from "../../cli/launch/port.js";

/** Below the range that the system hands out, so that it stays free across a restart. */
export async function freePort(): Promise<number> {
  const port = randomInt(20_000, 32_000);
  return assertPortFree(port).then(() => port, freePort);
}
