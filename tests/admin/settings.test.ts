import { beforeAll, describe, expect, it } from "vitest";
import { type Account, newEmail, PASSWORD, register, signIn, signUp } from "../support/accounts";
import type { Fields } from "../support/form";
import { useSite } from "../support/site";
import { Visitor } from "../support/visitor";

const site = useSite();
let admin: Account;

beforeAll(async () => {
  admin = await register(site);
});

async function save(form: string, fields: Fields) {
  return admin.browser.submit(await admin.browser.get("/admin/settings"), form, fields);
}

describe("the settings", () => {
  it("raise the length of new passwords, and leave existing ones working", async () => {
    expect((await save("accounts-settings", { password_min_length: 30 })).text).toContain(
      "Réglages enregistrés",
    );
    expect((await signUp(new Visitor(site), newEmail())).text).toContain("au moins 30 caractères");
    expect((await signIn(new Visitor(site), admin.email)).path).toBe("/dashboard");
    expect((await admin.browser.get("/admin/security")).text).toContain(
      "Réglages modifiés : Comptes",
    );
    await save("accounts-settings", { password_min_length: 6 });
  });

  it.each([
    ["3", "Saisissez une valeur entre 6 et 64."],
    ["8,5", "Saisissez un nombre entier."],
    ["huit", "Saisissez un nombre"],
  ])("refuse a length of %s and keep it on screen", async (typed, message) => {
    const page = await save("accounts-settings", { password_min_length: typed });
    expect(page.text).toContain(message);
    expect(page.dom.querySelector("[name=password_min_length]")?.getAttribute("value")).toBe(typed);
  });

  it("close sign-ups", async () => {
    await save("accounts-settings", { sign_ups_open: false });
    const page = await new Visitor(site).post("/auth", {
      intent: "sign-up",
      email: newEmail(),
      password: PASSWORD,
    });
    expect(page.status).toBe(403);
    expect(page.text).toContain("Les inscriptions sont fermées");
    await save("accounts-settings", { sign_ups_open: true });
  });

  it("name the missing company details until they are given, and sign mails with them as text", async () => {
    expect((await admin.browser.get("/admin")).text).toContain(
      "Les mentions légales sont incomplètes",
    );
    const names =
      "address phone registration capital vat_number publication_director host mediator".split(" ");
    const details = Object.fromEntries(names.map((name) => [name, `Exemple de ${name}`]));
    await save("company-settings", {
      ...details,
      name: "<i>Essai</i> SAS",
      support_email: "aide@example.fr",
    });
    expect((await admin.browser.get("/admin")).text).toContain("Rien ne demande votre attention.");

    const email = newEmail();
    await signUp(new Visitor(site), email);
    const { text, html } = await site.waitForMail(email);
    expect(text).toContain("<i>Essai</i> SAS");
    expect(html).toContain("&#60;i&#62;Essai");
  });
});
