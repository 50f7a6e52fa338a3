import { describe, expect, it } from "vitest";
import { readGateway } from "../../cli/runtime/gateway";
import { useSite } from "../support/site";
import { PROBE } from "./probe";

const echo = {
  host: "echo.invalid",
  async handle(request) {
    const { url, method, headers } = request;
    if (url.endsWith("/moved")) return Response.redirect("https://echo.invalid/here");
    return Response.json({ url, method, key: headers.get("x-key"), body: await request.text() });
  },
};

describe("with OUTBOUND_URL", () => {
  const site = useSite({ scriptPath: PROBE, fakes: [echo] });
  const workerFetch = (request) =>
    fetch(`${site.url}/fetch`, { method: "POST", body: JSON.stringify(request) });

  it("sends an outside request there, whole", async () => {
    const request = { url: "https://echo.invalid/a%20b?c=d", method: "PUT", body: "é" };
    const response = await workerFetch({ ...request, headers: { "x-key": "secret" } });
    expect(await response.json()).toEqual({ ...request, key: "secret" });
  });

  it("sends the request that follows a redirect there too", async () => {
    const response = await workerFetch({ url: "https://echo.invalid/moved" });
    expect((await response.json()).url).toBe("https://echo.invalid/here");
  });

  it("leaves the database's requests alone", async () => {
    const { values } = await (await fetch(`${site.url}/env`)).json();
    const response = await workerFetch({
      url: `${values.DATABASE_URL}/v2/pipeline`,
      method: "POST",
      headers: { authorization: `Bearer ${values.DATABASE_AUTH_TOKEN}` },
      body: JSON.stringify({ requests: [{ type: "close" }] }),
    });
    expect((await response.json()).results).toEqual([{ type: "ok", response: { type: "close" } }]);
  });

  it("fails a test that reaches a host without a fake", async () => {
    expect((await workerFetch({ url: "https://unknown.invalid/" })).status).toBe(502);
    expect(() => site.assertNoErrors()).toThrow("https://unknown.invalid/");
  });
});

it.each(["https://outside.invalid", "http://127.0.0.1.invalid", "ftp://127.0.0.1", "127.0.0.1:9"])(
  "refuses %s as OUTBOUND_URL",
  (OUTBOUND_URL) => {
    expect(() => readGateway({ OUTBOUND_URL }, "libsql://db.invalid")).toThrow("loopback");
  },
);

it("knows a Turso database by the host that its client calls", () => {
  expect(readGateway({ OUTBOUND_URL: "http://localhost:9/" }, "libsql://DB.invalid:443")).toEqual({
    OUTBOUND_URL: "http://localhost:9",
    DATABASE_HOST: "db.invalid",
  });
});
