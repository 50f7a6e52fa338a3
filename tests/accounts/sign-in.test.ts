import { describe, expect, it } from "vitest";
import { newEmail, register, rows, signIn } from "../support/accounts";
import { useSite } from "../support/site";
import { Visitor } from "../support/visitor";

const site = useSite();
const DAY_MS = 86_400_000;

describe("signing in", () => {
  it("goes to the dashboard with a protected cookie, whatever the case of the address", async () => {
    const { email } = await register(site);
    const browser = new Visitor(site);
    const fields = { email: ` ${email.toUpperCase()} `, password: "une phrase assez longue" };
    const answer = await browser.submit(await browser.get("/auth"), "sign-in", fields, {
      follow: false,
    });

    expect(answer.headers.get("location")).toBe("/dashboard");
    const cookie = answer.headers.getSetCookie().find((each) => each.startsWith("vigie_session="));
    expect(cookie).toMatch(/Max-Age=2592000; Path=\/; HttpOnly; SameSite=Lax/);
    expect((await browser.get("/auth")).path).toBe("/dashboard");
  });

  it("answers a wrong password and an unknown address alike", async () => {
    const { email } = await register(site);
    for (const address of [email, newEmail()]) {
      const page = await signIn(new Visitor(site), address, "pas le bon");
      expect(page.status).toBe(400);
      expect(page.text).toContain("Email ou mot de passe incorrect");
      expect(page.dom.querySelector("[name=email]")?.getAttribute("value")).toBe(address);
    }
  });
});

describe("a session", () => {
  it("ends on the server at sign-out", async () => {
    const { browser } = await register(site);
    const cookie = `vigie_session=${browser.cookies.vigie_session}`;
    const replay = () => new Visitor(site).get("/dashboard", { headers: { cookie } });

    await browser.get("/sign-out");
    expect((await replay()).path).toBe("/dashboard");
    await browser.submit(await browser.get("/dashboard"), "sign-out");
    expect(browser.cookies.vigie_session).toBeUndefined();
    expect((await replay()).path).toBe("/auth");
  });

  it("is renewed past half of its life, and refused once expired", async () => {
    const { id, browser } = await register(site);
    const expireIn = (ms: number) =>
      rows(site, "update sessions set expires_at_ms = ? where user_id = ?", Date.now() + ms, id);
    const daysLeft = async () => {
      const [session] = await rows(
        site,
        "select expires_at_ms from sessions where user_id = ?",
        id,
      );
      return Math.round((Number(session?.expires_at_ms) - Date.now()) / DAY_MS);
    };

    await expireIn(3 * DAY_MS);
    expect((await browser.get("/dashboard")).headers.get("set-cookie")).toContain("vigie_session=");
    await expect.poll(daysLeft).toBe(30);

    await expireIn(-1);
    expect((await browser.get("/dashboard")).path).toBe("/auth");
    expect(browser.cookies.vigie_session).toBeUndefined();
  });

  it("survives a restart", async () => {
    const { browser } = await register(site);
    await site.restart();
    expect((await browser.get("/dashboard")).path).toBe("/dashboard");
  });
});
