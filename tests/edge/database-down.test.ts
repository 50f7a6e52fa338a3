import { beforeAll, describe, expect, it } from "vitest";
import { PUBLIC_PAGES } from "~/domain/public-pages";
import { type Account, newEmail, register, signUp } from "../support/accounts";
import { useSite } from "../support/site";
import { Visitor } from "../support/visitor";

const site = useSite();
const DOWN = "Notre base de données ne répond pas.";
let member: Account;

beforeAll(async () => {
  member = await register(site);
  await site.restart();
  site.expectErrors(/database is unavailable/);
  await site.database.stop();
});

describe("with the database down", () => {
  it.each([...PUBLIC_PAGES, "/auth", "/?ref=ABCDEFGHJK"])(
    "%s still answers, and is not stored",
    async (path) => {
      const page = await new Visitor(site).get(path);
      expect([page.status, page.headers.get("x-cache")]).toEqual([200, "BYPASS"]);
    },
  );

  it("the status page says so, and vouches for nothing else", async () => {
    const { status, text } = await new Visitor(site).get("/status");
    expect(status).toBe(200);
    expect(text).toContain("Base de données En panne");
    expect(text).toContain("Emails Inconnu");
    expect(text).not.toContain("Opérationnel");
  });

  it("the contact form says so and keeps the message", async () => {
    const page = await new Visitor(site).post("/contact", {
      name: "A",
      email: newEmail(),
      message: "Mon texte",
    });
    expect(page.status).toBe(503);
    expect(page.text).toContain(`Erreur Envoi impossible pour le moment. ${DOWN}`);
    expect(page.dom.querySelector("textarea")?.text).toBe("Mon texte");
  });

  it("the newsletter and sign-up say so and keep the address", async () => {
    const email = newEmail();
    const newsletter = await new Visitor(site).post("/newsletter", { email, source: "/" });
    expect(newsletter.text).toContain("Erreur Impossible d'enregistrer l'email pour le moment.");
    for (const page of [newsletter, await signUp(new Visitor(site), email)]) {
      expect(page.text).toContain(DOWN);
      expect(page.dom.querySelector("[name=email]")?.getAttribute("value")).toBe(email);
    }
  });

  it("a member is told, and is still signed in when it is back", async () => {
    const page = await member.browser.get("/dashboard");
    expect([page.status, page.text.includes(DOWN)]).toEqual([503, true]);
    expect((await member.browser.get("/healthz")).status).toBe(503);

    await site.database.start();
    expect(await member.browser.get("/dashboard")).toMatchObject({
      status: 200,
      path: "/dashboard",
    });
    expect((await member.browser.get("/healthz")).status).toBe(200);
  });
});
