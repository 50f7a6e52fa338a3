import { describe, expect, it } from "vitest";
import { confirmationLink, newEmail, PASSWORD, register, rows } from "../support/accounts";
import { useSite } from "../support/site";
import { Visitor } from "../support/visitor";

const site = useSite();

async function answerAll(browser: Visitor, markets: string[]) {
  let page = await browser.get("/onboarding");
  for (const answer of [
    { experience: "beginner" },
    { risk: "prudent" },
    { markets },
    { currency: "EUR" },
  ]) {
    page = await browser.submit(page, "onboarding-step", answer);
  }
  return page;
}

async function stored(email: string) {
  return rows(
    site,
    `select currency, risk_per_trade_bps as risk, max_position_bps as position,
       (select group_concat(asset) from watchlist w where w.user_id = u.id) as watched
     from users u join preferences p on p.user_id = u.id where email = ?`,
    email,
  );
}

describe("onboarding", () => {
  it("carries the answers through sign-up and a confirmation on another device", async () => {
    const [laptop, phone, email] = [new Visitor(site), new Visitor(site), newEmail()];
    const summary = await answerAll(laptop, ["ETH", "SOL"]);
    expect(summary.text).toContain(
      "Suivi de ETH, SOL. Risque de 0,25 % par trade. Montants en EUR.",
    );

    const form = await laptop.submit(summary, "onboarding");
    expect(form.text).toContain("Vos choix suivront votre compte");
    await laptop.submit(form, "sign-up", { email, password: PASSWORD });
    const link = await phone.get(await confirmationLink(site, email));
    await phone.submit(link, "confirm-email", { password: PASSWORD });

    expect(await stored(email)).toEqual([
      { currency: "EUR", risk: 25, position: 1000, watched: "ETH,SOL" },
    ]);
  });

  it.each([[[]], [["BTC"]]])(
    "applies a member's answers at once, with markets %j",
    async (markets) => {
      const { browser, email } = await register(site);
      expect(await stored(email)).toEqual([
        { currency: "USD", risk: 100, position: 2000, watched: null },
      ]);
      expect((await browser.submit(await answerAll(browser, markets), "onboarding")).path).toBe(
        "/dashboard",
      );
      expect(await stored(email)).toMatchObject([
        { currency: "EUR", risk: 25, watched: markets[0] ?? null },
      ]);
    },
  );

  it("asks again for a missing or made-up answer", async () => {
    const page = await new Visitor(site).get("/onboarding?step=5&experience=expert&risk=casino");
    expect(page.text).toContain("Quel risque acceptez-vous ?");
    expect(page.text).toContain("Choisissez l'une des options proposées.");
  });

  it("keeps the answers when going back", async () => {
    const browser = new Visitor(site);
    const summary = await answerAll(browser, ["BTC"]);
    const back = summary.dom.querySelectorAll("a").find(({ text }) => text === "Retour");
    const previous = await browser.get(back?.getAttribute("href") ?? "");
    expect(previous.dom.querySelector("input[checked]")?.getAttribute("value")).toBe("EUR");
  });

  it("signs up all the same when the cookie has been tampered with", async () => {
    const headers = { cookie: `vigie_onboarding=${encodeURIComponent('{"markets":[1]}')}` };
    const fields = { intent: "sign-up", email: newEmail(), password: PASSWORD };
    expect((await new Visitor(site).post("/auth", fields, { headers })).text).toContain(
      "Compte créé",
    );
  });
});
