import { once } from "node:events";
// Here `ws` is the older copy that Lighthouse installs, which has no named export.
import WebSocket from "ws";
import { LOOPBACK } from "../cli/launch/port.js";
import { SITE } from "../cli/runtime/topology";

const PAUSE_MS = 50;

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
  let peakBytes = 0;
  const [COLLECT, MEASURE] = [1, 2];
  const collect = (): void =>
    socket.send(JSON.stringify({ id: COLLECT, method: "HeapProfiler.collectGarbage" }));

  socket.on("message", (message) => {
    const { id, result }: { id?: number; result: Usage } = JSON.parse(String(message));
    if (id === COLLECT)
      socket.send(JSON.stringify({ id: MEASURE, method: "Runtime.getHeapUsage" }));
    if (id !== MEASURE) return;
    peakBytes = Math.max(peakBytes, result.usedSize + (result.backingStorageSize ?? 0));
    setTimeout(collect, PAUSE_MS);
  });
  collect();
  // An idle isolate may never answer the last request, so none is waited for.
  await work().finally(() => socket.terminate());
  if (peakBytes === 0) throw new Error("The inspector gave no sample.");
  return peakBytes;
}
