import { readdirSync } from "node:fs";
import { describe, expect, it, onTestFinished } from "vitest";
import { fromRoot } from "../../cli/launch/paths.js";
import { startSite, useSite } from "../support/site";
import { Visitor } from "../support/visitor";
import { PROBE } from "./probe";

async function envOf(site) {
  return JSON.parse((await new Visitor(site).get("/env")).html);
}

describe("what a worker gets", () => {
  const site = useSite({ scriptPath: PROBE, env: { HOME: "/home/someone", MAIL_FROM: "" } });
  const visitor = new Visitor(site);

  it("is its settings and bindings, and nothing else of the environment", async () => {
    const { names, values } = await envOf(site);
    expect(names).toEqual([
      ...["APP_SECRET", "APP_URL", "BACKTESTS", "DATABASE_AUTH_TOKEN", "DATABASE_URL"],
      ...["FEEDS", "JOBS", "MAILBOX", "RUNTIME", "TICKER"],
    ]);
    expect(values).toMatchObject({ APP_URL: site.url, RUNTIME: "local" });
  });

  it("includes Node's modules, as wrangler.toml asks", async () => {
    expect((await visitor.get("/hash")).text).toMatch(/^e3b0c442/);
  });

  it("includes the client's address, or the one that it claims", async () => {
    expect((await visitor.get("/ip")).text).toBe(visitor.ip);
    expect(await (await fetch(`${site.url}/ip`)).text()).toBe("127.0.0.1");
  });

  it("includes an upload as it was sent, with or without a length", async () => {
    const upload = async (body) =>
      (await fetch(`${site.url}/upload`, { method: "POST", body, duplex: "half" })).json();
    const file = new Blob([new Uint8Array(3_000_000)]);
    expect(await upload(file)).toEqual(["3000000", 3_000_000]);
    expect(await upload(file.stream())).toEqual([null, 3_000_000]);
  });

  it.each([100, 2_000_000])("may be answered without reading its %i bytes", async (size) => {
    for (let attempt = 0; attempt < 30; attempt++) {
      const page = await visitor.post("/redirect", { text: "x".repeat(size) }, { follow: false });
      expect(page.status).toBe(303);
    }
  });

  it("includes the Cache API", async () => {
    expect((await visitor.get("/cached")).text).toBe("miss");
    expect((await visitor.get("/cached")).text).toBe("hit");
  });

  it("includes cron, on demand", async () => {
    expect(site.logs.join()).not.toContain("cron");
    await site.runCron(120_000);
    await expect.poll(() => site.logs).toContain("cron * * * * * at 120000");
    site.expectErrors(/unlucky minute/);
    await expect(site.runCron(13)).rejects.toThrow("The scheduled handler failed");
  });

  it("includes the queue, with its retries and its dead letters", async () => {
    site.expectErrors(/poisoned job/);
    await fetch(`${site.url}/enqueue`, { method: "POST", body: "poison" });
    await expect.poll(() => site.logs).toContain("vigie-dead-jobs received poison");
    expect(site.logs.filter((line) => line === "vigie-jobs received poison")).toHaveLength(6);
  });

  it("comes after the assets, which leave out Vite's manifest", async () => {
    const script = readdirSync(fromRoot("build/client/assets")).find((name) => /\.js$/.test(name));
    const asset = await visitor.get(`/assets/${script}`);
    expect(asset.headers.get("content-type")).toContain("javascript");
    expect((await visitor.get("/.vite/manifest.json")).text).toBe("no such route");
  });

  it.each([
    ["/log-error", "logged on purpose"],
    ["/throw", "thrown on purpose"],
    ["/throw-later", "thrown after the response"],
  ])("fails the test after an unexpected error in %s", async (path, message) => {
    await visitor.get(path);
    await expect.poll(() => site.logs.join()).toContain(message);
    expect(() => site.assertNoErrors()).toThrow(message);
    site.expectErrors(new RegExp(message));
  });
});

it("keeps its address and its secret across a restart, and loses the mailbox to Resend", async () => {
  const site = await startSite({ scriptPath: PROBE });
  onTestFinished(site.stop);
  const before = await envOf(site);
  await site.restart({ RESEND_API_KEY: "re_test" });
  const after = await envOf(site);

  expect(after.values).toMatchObject({
    APP_URL: before.values.APP_URL,
    APP_SECRET: before.values.APP_SECRET,
    RESEND_API_KEY: "re_test",
  });
  expect(after.names).not.toContain("MAILBOX");
});
