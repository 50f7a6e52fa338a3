import { describe, expect, it } from "vitest";
import { DAY_MS } from "~/domain/durations";
import { eraseEndedDemos } from "~/services/demo/erase-ended.server";
import { dumpDatabase, register, rows } from "../support/accounts";
import { useSite } from "../support/site";
import { Visitor } from "../support/visitor";

describe("on the simulated market", () => {
  const site = useSite({ markets: ["BTC-USDT", "ETH-USDT", "SOL-USDT"] });

  async function openDemo(from) {
    const browser = new Visitor(site);
    const home = await browser.submit(await browser.get(from), "demo");
    expect([home.path, home.text]).toEqual([
      "/dashboard",
      expect.stringContaining("Compte de démonstration"),
    ]);
    expect(home.text).not.toContain("ni effacé");
    return browser;
  }

  it("one click opens a furnished account", async () => {
    const browser = await openDemo("/");
    for (const [page, shown] of Object.entries({
      portfolio: /ETH.*BTC.*SOL/,
      "tax?year=2025": /3AN/,
      alerts: /Active/,
      strategies: /BTC-USDT/,
      "strategies/bots": /BTC-USDT/,
      reports: /Valeur/,
      "conversation-history": /bitcoin/,
    })) {
      expect((await browser.get(`/dashboard/${page}`)).text, page).toMatch(shown);
    }
  });

  it("demonstrations take no founding seat, and are erased after a day", async () => {
    await openDemo("/auth");
    const member = await register(site);
    const roles = await rows(site, "select role from user_roles order by rowid");
    expect(roles.map(({ role }) => role)).toEqual(["user", "user", "admin"]);
    expect((await member.browser.post("/demo")).text).not.toContain("Compte de démonstration");

    const system = await site.system();
    await eraseEndedDemos(system, {});
    expect(await rows(site, "select 1 from users")).toHaveLength(3);
    await eraseEndedDemos({ ...system, nowMs: system.nowMs + DAY_MS }, {});
    expect(await rows(site, "select id from users")).toEqual([{ id: member.id }]);
    expect(await dumpDatabase(site)).not.toContain("Exemple fictif");
  });
});

describe("on any other prices", () => {
  const site = useSite();

  it("there is no demonstration", async () => {
    const browser = new Visitor(site);
    expect((await browser.get("/auth")).dom.querySelector("[data-form=demo]")).toBeNull();
    expect((await browser.post("/demo")).text).toContain("n'existe que sur le marché simulé");
    expect(await rows(site, "select 1 from users")).toEqual([]);
  });
});
