import { createServer } from "node:http";
import { expect, it, onTestFinished } from "vitest";
import { writeFetchResponse } from "../../cli/dev/node-http";
import { listen } from "../../cli/launch/port.js";
import { FEW_PRICES, runVigie } from "../support/command";
import { listenToTicks } from "../support/ticks";

it("serves the worker's sources beside Vite's client, and stops cleanly", async () => {
  const vigie = await runVigie(["dev", ...FEW_PRICES]);
  await vigie.ready();
  for (const path of ["/healthz", "/@vite/client"]) {
    expect((await fetch(vigie.url + path)).status).toBe(200);
  }
  // The worker turned the visitor away, so the upgrade reached it.
  await expect(listenToTicks(vigie, { cookies: {} })).rejects.toThrow("302");
  expect(await vigie.stop()).toBe(0);
}, 180_000);

it("keeps every cookie of a response, and the headers that Vite has set", async () => {
  const server = createServer((_incoming, outgoing) => {
    const headers = ["a=1", "b=2"].map((cookie) => ["set-cookie", cookie]);
    writeFetchResponse(new Response(null, { headers }), outgoing.setHeader("vary", "Origin"));
  });
  onTestFinished(() => server.close().closeAllConnections());
  const { headers } = await fetch(await listen(server, 0));
  expect([headers.getSetCookie(), headers.get("vary")]).toEqual([["a=1", "b=2"], "Origin"]);
});
