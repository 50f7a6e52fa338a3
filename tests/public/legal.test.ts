import { describe, expect, it } from "vitest";
import { register, rows } from "../support/accounts";
import { useSite } from "../support/site";
import { Visitor } from "../support/visitor";

const site = useSite();

describe("the legal page", () => {
  it("has its three anchors and a risk warning, and invents no company", async () => {
    const { dom, text } = await new Visitor(site).get("/legal");
    for (const anchor of ["terms", "privacy", "cookies"]) {
      expect(dom.querySelector(`#${anchor}`)?.text.length).toBeGreaterThan(500);
    }
    expect(text).toContain("Vous pouvez tout perdre");
    const details = dom.querySelectorAll("#notice dd").map((detail) => detail.text);
    expect(new Set(details)).toEqual(new Set(["Non renseigné par l'éditeur"]));
  });

  it("follows the settings", async () => {
    const { browser } = await register(site);
    const settings = await browser.get("/admin/settings");
    await browser.submit(settings, "company-settings", { name: "<b>Essai</b> SAS" });
    await browser.submit(settings, "affiliate-settings", { cookie_needs_consent: true });
    const { text } = await browser.get("/legal");
    expect(text).toContain("Dénomination et forme sociale <b>Essai</b> SAS");
    expect(text).toContain("Il n'est déposé qu'avec votre accord.");
  });

  it("lets a visitor take back a referral code that they had kept", async () => {
    await register(site);
    const [{ code }] = await rows(site, "select code from affiliate_codes");
    const browser = new Visitor(site);
    await browser.submit(await browser.get(`/?ref=${code}`), "keep-referral");
    expect(browser.cookies.vigie_referral).toContain(code);
    await browser.submit(await browser.get("/legal"), "forget-referral");
    expect(browser.cookies).toEqual({});
  });
});
