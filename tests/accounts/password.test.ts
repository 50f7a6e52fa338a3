import { describe, expect, it } from "vitest";
import { linkIn, newEmail, PASSWORD, register, rows, signIn, signUp } from "../support/accounts";
import { useSite } from "../support/site";
import { Visitor } from "../support/visitor";

const site = useSite();
const SENT =
  "Un email de réinitialisation a été envoyé à votre adresse email. Vérifiez votre boîte de réception.";
const NEW = { password: "un tout autre secret", password_confirmation: "un tout autre secret" };

async function requestLink(browser: Visitor, email: string, count = 1) {
  const page = await browser.submit(await browser.get("/forgot-password"), "forgot-password", {
    email,
  });
  expect(page.text).toContain(SENT);
  return linkIn(await site.waitForMail(email, /Réinitialisation/, { count }));
}

describe("a forgotten password", () => {
  it("is replaced through a link that ends every other session and link", async () => {
    const { email, browser: elsewhere } = await register(site);
    const browser = new Visitor(site);
    const earlierLink = await requestLink(browser, email);
    const link = await requestLink(browser, email, 2);
    await new Visitor(site).get(link);

    const form = await browser.get(link);
    const done = await browser.submit(form, "reset-password", NEW);
    expect(done.text).toContain("Votre mot de passe a été mis à jour avec succès !");
    expect(done.dom.querySelector("meta[http-equiv=refresh]")?.getAttribute("content")).toBe(
      "2;url=/dashboard",
    );
    expect((await browser.get("/dashboard")).path).toBe("/dashboard");
    expect((await elsewhere.get("/dashboard")).path).toBe("/auth");

    const replay = { password: "encore un autre", password_confirmation: "encore un autre" };
    expect((await browser.submit(form, "reset-password", replay)).text).toContain("a déjà servi");
    expect((await new Visitor(site).get(earlierLink)).path).toBe("/forgot-password");
    expect((await signIn(new Visitor(site), email)).path).toBe("/auth");
    expect((await signIn(new Visitor(site), email, NEW.password)).path).toBe("/dashboard");
    expect((await site.waitForMail(email, /modifié/)).text).toContain("autres sessions");
  });

  it("keeps the link alive through a typing mistake", async () => {
    const { email } = await register(site);
    const browser = new Visitor(site);
    const form = await browser.get(await requestLink(browser, email));
    const attempt = async (password: string, password_confirmation: string) =>
      (await browser.submit(form, "reset-password", { password, password_confirmation })).text;

    expect(await attempt("abcdefgh", "abcdefgi")).toContain(
      "Les mots de passe ne correspondent pas",
    );
    expect(await attempt("abc", "abc")).toContain(
      "Le mot de passe doit contenir au moins 6 caractères",
    );
    expect(await attempt("abcdefgh", "abcdefgh")).toContain("mis à jour avec succès");
  });

  it("refuses an expired link, and a confirmation link in its place", async () => {
    const [browser, email] = [new Visitor(site), newEmail()];
    await signUp(browser, email);
    const confirmation = new URL(linkIn(await site.waitForMail(email)));
    expect((await browser.get(`/reset-password${confirmation.search}`)).path).toBe(
      "/forgot-password",
    );

    const link = await requestLink(browser, email);
    await rows(site, "update email_tokens set expires_at_ms = ?", Date.now() - 1);
    expect((await browser.get(link)).text).toContain("Ce lien de réinitialisation a expiré");
  });

  it("confirms an account that was still waiting", async () => {
    const [browser, email] = [new Visitor(site), newEmail()];
    await signUp(new Visitor(site), email);
    await browser.submit(
      await browser.get(await requestLink(browser, email)),
      "reset-password",
      NEW,
    );
    expect((await browser.get("/dashboard/affiliate")).text).toContain("Votre lien");
  });

  it("does not tell whether an address has an account", async () => {
    const before = await rows(site, "select id from outbox");
    const page = await new Visitor(site).post("/forgot-password", { email: newEmail() });
    expect(page.text).toContain(SENT);
    expect(await rows(site, "select id from outbox")).toEqual(before);
  });
});

describe("the reset page without a link", () => {
  it("sends a visitor to ask for one", async () => {
    expect((await new Visitor(site).get("/reset-password")).path).toBe("/forgot-password");
    expect((await new Visitor(site).post("/reset-password", NEW)).path).toBe("/forgot-password");
  });

  it("trusts a fresh session", async () => {
    const { browser } = await register(site);
    const done = await browser.submit(await browser.get("/reset-password"), "reset-password", NEW);
    expect(done.text).toContain("mis à jour avec succès");
  });

  it("asks an older session for the current password", async () => {
    const { id, browser } = await register(site);
    await rows(
      site,
      "update sessions set created_at_ms = created_at_ms - 3600000 where user_id = ?",
      id,
    );
    const form = await browser.get("/reset-password");
    const attempt = async (current_password: string) =>
      (await browser.submit(form, "reset-password", { ...NEW, current_password })).text;

    expect(await attempt("")).toContain("Saisissez votre mot de passe actuel.");
    expect(await attempt("au hasard")).toContain("Ce n'est pas votre mot de passe actuel.");
    expect(await attempt(PASSWORD)).toContain("mis à jour avec succès");
  });
});
