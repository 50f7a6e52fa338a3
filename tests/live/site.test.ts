import { beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { type Account, register, rows } from "../support/accounts";
import { axeViolations, describeInBrowser, hydrated, see, signedIn } from "../support/chromium";
import { runVigie } from "../support/command";
import { FakeCoinbase } from "../support/fakes/coinbase";
import { FakeEcb } from "../support/fakes/ecb";
import { FakeKrakenMarkets } from "../support/fakes/kraken-markets";
import { FakeKrakenSocket } from "../support/fakes/kraken-socket";
import { startFakeServer } from "../support/fakes/server";
import { Tape } from "../support/fakes/tape";
import { unreachableSources } from "../support/live";
import { useSite } from "../support/site";
import { DAY, UNPACED } from "./world";

const PATIENT = { timeout: 45_000, interval: 250 };

async function shown({ browser }: Account, path, text) {
  return vi.waitFor(async () => {
    const page = await browser.get(path);
    expect(page.text).toMatch(text);
    return page;
  }, PATIENT);
}

describe("a live site", () => {
  const tape = new Tape(Date.now() - 40 * DAY);
  const symbols = ["BTC-USD", "ETH-USD"];
  const socket = new FakeKrakenSocket({ "BTC/USD": 1777.25, "ETH/USD": 1555.5 });
  const ecb = new FakeEcb({ [new Date(Date.now() - DAY).toISOString().slice(0, 10)]: 2 });
  const exchanges = [new FakeKrakenMarkets(tape, symbols), new FakeCoinbase(tape, symbols)];
  const fakes = [...exchanges, socket, ecb, unreachableSources];
  const site = useSite({ isLive: true, env: UNPACED, fakes });
  let admin: Account;

  beforeAll(async () => {
    admin = await register(site);
    await rows(site, "update preferences set currency = 'EUR'");
    await site.runCron();
  });

  it("fills itself from one cron, and names the source of each stretch", async () => {
    const path = "/dashboard/markets/ETH-USD?timeframe=1h";
    const page = await shown(admin, path, /Coinbase dès le .*, puis Kraken dès le/);
    expect(page.text).not.toContain("Marché simulé");
  });

  it("shows the last trade without JavaScript, in two round trips", async () => {
    const page = await shown(admin, "/dashboard", /1\s777,25\s*888,6\d\s€/);
    expect(page.roundTrips).toBe(2);
    await shown(admin, "/dashboard/markets/BTC-USD", /1\s777,25.*Dernier prix.*Source : Kraken/s);
  });

  describeInBrowser("in a browser", () => {
    it("moves prices with the ticks, across pages and after a restart", async () => {
      const page = await signedIn(site, admin, {
        expectErrors: /WebSocket|ERR_CONNECTION.*__manifest/,
      });
      await hydrated(page, "/dashboard");
      socket.trade("BTC/USD", 1801.5);
      const row = page.getByRole("row", { name: /Bitcoin/ });
      await see(row).toContainText(/1\s801,50\s*900,75\s€/);
      await see(row).toContainText(/il y a \d+\ss/);
      expect(await axeViolations(page)).toEqual([]);

      await row.getByRole("link").click();
      await see(page.getByText("Dernier prix")).toBeVisible();
      await see(page.locator("canvas").first()).toBeVisible();
      await site.restart();
      socket.trade("BTC/USD", 1802.75);
      await site.runCron();
      await see(page.getByRole("main")).toContainText(/1\s802,75/);
    });
  });

  it("tells the admin which markets are stale", async () => {
    await shown(admin, "/admin/dashboard", /2 marchés suivis.*Kraken\s*Répond/s);
    await rows(site, "update markets set as_of_ms = as_of_ms - ? where base = 'ETH'", DAY);
    await shown(admin, "/admin/dashboard", /1 marché périmé.*manque : ETH-USD\./s);
  });
});

describe("a live site whose sources are down", () => {
  const site = useSite({ isLive: true, fakes: [unreachableSources] });

  it("says so to members, and gives the admin the error", async () => {
    const admin = await register(site);
    await site.runCron();
    await shown(admin, "/dashboard", /Kraken est indisponible.*Aucun marché/s);
    await shown(admin, "/admin/dashboard", /En panne.*HTTP 503 Service Unavailable/s);
  });
});

it("starts with --live although no source answers, on the folder of real prices", async () => {
  const handle = vi.fn(unreachableSources.handle);
  const outside = await startFakeServer([{ host: "*", handle }], () => undefined);
  onTestFinished(outside.stop);
  const vigie = await runVigie(["start", "--live"], { env: { OUTBOUND_URL: outside.url } });
  await vigie.ready();
  await vi.waitUntil(() => handle.mock.calls.some(([{ url }]) => url.includes("kraken")), PATIENT);
  expect((await fetch(`${vigie.url}/healthz`)).status).toBe(200);
  expect(vigie.output.stdout).toContain(".data/real");
});
