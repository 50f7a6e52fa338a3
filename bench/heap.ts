import { once } from "node:events";
import { WebSocket } from "ws";
import { LOOPBACK } from "../cli/launch/port.js";
import { SITE } from "../cli/runtime/topology";

type Usage = { usedSize: number; backingStorageSize?: number };

/**
 * The most that the site's isolate holds during `work`, buffers included. The inspector only answers
 * while the worker waits, and each sample follows a collection, as workerd has no limit to force one.
 */
export async function watchHeap(
  inspectorPort: number,
  work: () => Promise<unknown>,
): Promise<number> {
  const socket = new WebSocket(`ws://${LOOPBACK}:${inspectorPort}/core:user:${SITE}`);
  await once(socket, "open");
  let lastId = 0;

  async function call<Result>(method: string): Promise<Result> {
    const id = ++lastId;
    socket.send(JSON.stringify({ id, method }));
    for (;;) {
      const reply = JSON.parse(String((await once(socket, "message"))[0]));
      if (reply.id === id) return reply.result;
    }
  }

  let [peakBytes, isDone] = [0, false];
  const working = work().finally(() => {
    isDone = true;
  });
  while (!isDone) {
    await call("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize = 0 } = await call<Usage>("Runtime.getHeapUsage");
    peakBytes = Math.max(peakBytes, usedSize + backingStorageSize);
  }
  socket.close();
  await working;
  return peakBytes;
}
