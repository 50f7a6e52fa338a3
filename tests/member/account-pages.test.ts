import { beforeAll, describe, expect, it } from "vitest";
import { type Account, register, rows } from "../support/accounts";
import type { Fields } from "../support/form";
import { useSite } from "../support/site";

const site = useSite();
let member: Account;
let neighbour: Account;

beforeAll(async () => {
  member = await register(site);
  neighbour = await register(site);
});

async function save(path: string, form: string, fields: Fields = {}) {
  return member.browser.submit(await member.browser.get(path), form, fields);
}

describe("preferences", () => {
  it("take French numbers, and change the member's own row alone", async () => {
    const page = await save("/dashboard/settings", "preferences", {
      currency: "EUR",
      risk_per_trade_percent: "0,75",
    });
    expect(page.text).toContain("Préférences enregistrées");
    expect(page.dom.querySelector("[name=risk_per_trade_percent]")?.getAttribute("value")).toBe(
      "0,75",
    );
    expect(
      await rows(site, "select currency, risk_per_trade_bps as bps from preferences order by bps"),
    ).toEqual([
      { currency: "EUR", bps: 75 },
      { currency: "USD", bps: 100 },
    ]);
  });

  it("set the time zone of every date", async () => {
    await rows(site, "update notifications set created_at_ms = ?", Date.UTC(2026, 0, 15, 23, 30));
    await save("/dashboard/settings", "preferences", { time_zone: "America/Martinique" });
    expect((await member.browser.get("/dashboard/notifications")).text).toContain(
      "15 janv. 2026 à 19:30",
    );
    expect((await neighbour.browser.get("/dashboard/notifications")).text).toContain(
      "16 janv. 2026 à 00:30",
    );
  });

  it.each([
    [{ time_zone: "Mars/Olympus" }, "Ce fuseau horaire est inconnu."],
    [{ risk_per_trade_percent: "50" }, "Saisissez une valeur entre 0,01 et 10."],
    [{ max_position_percent: "1,000.5" }, "Saisissez un nombre"],
  ])("refuse %j", async (fields, message) => {
    expect((await save("/dashboard/settings", "preferences", fields)).text).toContain(message);
  });
});

describe("the profile", () => {
  it("stores names, and clears one that is emptied", async () => {
    await save("/dashboard/profile", "profile", {
      first_name: " Prénom ",
      last_name: "d'Essai",
      display_name: "",
    });
    expect(
      await rows(
        site,
        "select first_name, last_name, display_name from profiles where id = ?",
        member.id,
      ),
    ).toEqual([{ first_name: "Prénom", last_name: "d'Essai", display_name: null }]);
  });
});

describe("notifications", () => {
  it("are marked as read for their owner alone", async () => {
    expect(
      (await save("/dashboard/notifications", "mark-read", { up_to: 999 })).text,
    ).not.toContain("Non lue");
    expect((await neighbour.browser.get("/dashboard/notifications")).text).toContain("Non lue");
  });
});

describe("the sidebar", () => {
  it("collapses without JavaScript, for seven days", async () => {
    const page = await member.browser.get("/dashboard/profile");
    const toggle = page.dom.querySelector('form[action="/sidebar"]');
    const answer = await member.browser.submit(page, toggle, {}, { follow: false });
    expect(answer.headers.get("location")).toBe("/dashboard/profile");
    expect(answer.headers.get("set-cookie")).toContain("Max-Age=604800");
    expect((await member.browser.get("/admin")).html).toContain('data-sidebar="collapsed"');
  });

  it("only lists pages that work", async () => {
    for (const area of ["/dashboard", "/admin"]) {
      const links = (await member.browser.get(area)).dom.querySelectorAll("a.sidebar-link");
      expect(links.length).toBeGreaterThan(4);
      for (const link of links)
        expect((await member.browser.get(link.attributes.href)).status).toBe(200);
    }
  });
});
