import { randomInt } from "node:crypto";
import { assertPortFree } from "../../cli/launch/port.js";

/** Below the range that the system hands out, so that a port stays free across a restart. */
const FIRST_PORT = 20_000;
const LANES = 24;
const LANE_SIZE = 500;

let turn = randomInt(LANE_SIZE);

/** Each test process goes round a lane of its own, so two never take a port that is yet to be bound. */
export async function freePort(): Promise<number> {
  const lane = Number(process.env.VITEST_POOL_ID ?? 0) % LANES;
  const port = FIRST_PORT + lane * LANE_SIZE + (turn++ % LANE_SIZE);
  return assertPortFree(port).then(() => port, freePort);
}
