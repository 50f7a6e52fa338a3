import { beforeEach, describe, expect, it } from "vitest";
import {
  type Account,
  dumpDatabase,
  newEmail,
  registerAs,
  registerThroughPages,
  rows,
  signUp,
} from "../support/accounts";
import { useSite } from "../support/site";
import { type Page, Visitor } from "../support/visitor";

const site = useSite();
let sponsor: Account;
let code: string;

beforeEach(async () => {
  sponsor = await registerThroughPages(site);
  code = /\?ref=(\w+)/.exec((await sponsor.browser.get("/dashboard/affiliate")).html)?.[1] ?? "";
});

async function figures() {
  const { text } = await sponsor.browser.get("/dashboard/affiliate");
  const [, clicks, signUps, confirmed] =
    /Clics ?(\d+).*?Inscriptions ?(\d+).*?confirmés ?(\d+)/.exec(text) ?? [];
  return { clicks: Number(clicks), signUps: Number(signUps), confirmed: Number(confirmed) };
}

async function codeInForm(browser: Visitor) {
  const { dom } = await browser.get("/auth?tab=inscription");
  return dom.querySelector("[name=referral_code]")?.getAttribute("value");
}

const hasBanner = ({ text }: Page) => text.includes("Vous arrivez avec le code de parrainage");

describe("a referral link", () => {
  it("counts a click, leaves the address, and follows the visitor to a confirmed account", async () => {
    const browser = new Visitor(site);
    const answer = await browser.get(`/contact?utm_source=a%20b&ref=${code.toLowerCase()}&x`, {
      follow: false,
    });
    expect(answer.headers.get("location")).toBe(`${site.url}/contact?utm_source=a%20b&x`);
    expect(answer.headers.get("set-cookie")).toBe(
      `vigie_referral=${code}; Path=/; HttpOnly; SameSite=Lax`,
    );
    expect(await codeInForm(browser)).toBe(code);

    const { email } = await registerThroughPages(site, { browser });
    expect(await figures()).toEqual({ clicks: 1, signUps: 1, confirmed: 1 });
    expect((await sponsor.browser.get("/dashboard/affiliate")).html).not.toContain(email);
    expect(await dumpDatabase(site)).not.toContain(browser.ip);
    expect(browser.cookies.vigie_referral).toBeUndefined();
  });

  it("counts each visitor once a day, on any page, and never its owner", async () => {
    const browser = new Visitor(site);
    await browser.get(`/?ref=${code}`);
    await browser.get(`/auth?ref=${code}`);
    await new Visitor(site).get(`/page/inconnue?ref=${code}`);
    expect((await sponsor.browser.get(`/dashboard?ref=${code}`)).path).toBe("/dashboard");
    expect((await figures()).clicks).toBe(2);
  });

  it.each(["INCONNU42", "%27%22%3Cb%3E", ""])(
    "stays in the address and breaks nothing with the code %j",
    async (unknown) => {
      const browser = new Visitor(site);
      const page = await browser.get(`/contact?ref=${unknown}`);
      expect([page.status, page.path, hasBanner(page)]).toEqual([
        200,
        `/contact?ref=${unknown}`,
        false,
      ]);
      expect(browser.cookies).toEqual({});
    },
  );

  it("never redirects to another site", async () => {
    const { headers } = await fetch(`${site.url}//ailleurs.example/?ref=${code}`, {
      redirect: "manual",
    });
    expect(new URL(headers.get("location") ?? "", site.url).origin).toBe(site.url);
  });
});

describe("the banner", () => {
  it("keeps the code for 30 days", async () => {
    const browser = new Visitor(site);
    const page = await browser.get(`/contact?ref=${code}`);
    const kept = await browser.submit(page, "keep-referral", {}, { follow: false });
    expect(kept.headers.get("set-cookie")).toContain("Max-Age=2592000");
    expect(hasBanner(await browser.get(`/?ref=${code}`))).toBe(false);
    expect(await codeInForm(browser)).toBe(code);
  });

  it("drops it at once", async () => {
    const browser = new Visitor(site);
    const page = await browser.submit(await browser.get(`/contact?ref=${code}`), "drop-referral");
    expect([page.path, hasBanner(page), browser.cookies]).toEqual(["/contact", false, {}]);
    expect(await codeInForm(browser)).toBe("");
  });
});

describe("a sign-up", () => {
  it("counts once with a typed code, even when it is started again", async () => {
    const email = newEmail();
    for (const turn of [1, 2]) {
      await signUp(new Visitor(site), email, {
        referral_code: ` ${code.toLowerCase()} `,
        display_name: `${turn}`,
      });
    }
    expect(await figures()).toEqual({ clicks: 0, signUps: 1, confirmed: 0 });
  });

  it("succeeds with an unknown code, and when the conversion cannot be recorded", async () => {
    expect(
      (await signUp(new Visitor(site), newEmail(), { referral_code: "INCONNU42" })).text,
    ).toContain("Compte créé");

    site.expectErrors(/Affiliate conversion tracking failed/);
    await rows(
      site,
      "create trigger broken before insert on affiliate_conversions begin select raise(abort, 'no'); end",
    );
    const page = await signUp(new Visitor(site), newEmail(), { referral_code: code });
    await rows(site, "drop trigger broken");
    expect(page.text).toContain("Compte créé");
    await expect.poll(() => site.logs.join()).toContain("Affiliate conversion tracking failed");
  });
});

describe("when the cookie needs consent", () => {
  it("none is set until the visitor agrees", async () => {
    const { browser: admin } = await registerAs(site, "admin");
    await admin.submit(await admin.get("/admin/settings"), "affiliate-settings", {
      cookie_needs_consent: true,
    });

    const browser = new Visitor(site);
    const page = await browser.get(`/contact?ref=${code}`);
    expect([hasBanner(page), page.path.includes("ref="), browser.cookies]).toEqual([
      true,
      false,
      {},
    ]);
    expect((await figures()).clicks).toBe(1);

    const kept = await browser.submit(page, "keep-referral");
    expect([kept.path, hasBanner(kept)]).toEqual(["/contact", false]);
    expect(await codeInForm(browser)).toBe(code);
  });
});
