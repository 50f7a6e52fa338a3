import { describe, expect, it } from "vitest";
import {
  confirmationLink,
  dumpDatabase,
  newEmail,
  PASSWORD,
  registerThroughPages,
  rows,
  signIn,
  signUp,
} from "../support/accounts";
import { useSite } from "../support/site";
import { Visitor } from "../support/visitor";

const site = useSite();

describe("signing up", () => {
  it("mails a link that confirms, initialises the account and signs in", async () => {
    const [browser, email] = [new Visitor(site), newEmail()];
    const sent = await signUp(browser, email, { display_name: "Veilleuse" });
    expect(sent.text).toContain(
      "Compte créé avec succès ! Vérifiez votre email pour confirmer votre inscription.",
    );
    expect(sent.dom.querySelector('a[href="/dev/mailbox"]')).not.toBeNull();
    expect((await browser.get("/dashboard")).path).toBe("/auth");

    const form = await browser.get(await confirmationLink(site, email));
    expect(form.dom.querySelector("input[name=password]")).toBeNull();
    expect((await browser.submit(form, "confirm-email")).path).toBe("/");
    expect((await browser.get("/dashboard")).text).toContain(`Bienvenue ${email.split("@")[0]}`);

    const account = await rows(
      site,
      `select display_name, name, is_default, p.currency, plan, (ends_at_ms - confirmed_at_ms) / 864e5 as days
       from users u join profiles on profiles.id = u.id join user_portfolios p on p.user_id = u.id
       join entitlements e on e.user_id = u.id where email = ?`,
      email,
    );
    expect(account).toEqual([
      {
        display_name: "Veilleuse",
        name: "Portfolio Principal",
        is_default: 1,
        currency: "USD",
        plan: "pro",
        days: 14,
      },
    ]);
  });

  it("names the profile after the address when no name is given", async () => {
    const { id } = await registerThroughPages(site, { email: "sans.nom@example.fr" });
    expect(await rows(site, "select display_name from profiles where id = ?", id)).toEqual([
      { display_name: "sans.nom" },
    ]);
  });

  it.each([
    [{ password: "12345" }, "Le mot de passe doit contenir au moins 6 caractères"],
    [{ password: "" }, "Le mot de passe est obligatoire."],
    [{ password: "x".repeat(257) }, "Ce champ dépasse 256 caractères."],
    [{ email: "" }, "L'adresse email est obligatoire."],
    [{ email: "sans-arobase.fr" }, "Cette adresse email n'est pas valide."],
    [{ email: "x<victime@example.fr>" }, "Cette adresse email n'est pas valide."],
  ])("refuses %j, and keeps all but the password", async (fields, message) => {
    const page = await signUp(new Visitor(site), newEmail(), {
      display_name: "<b>Moi</b>",
      ...fields,
    });
    expect(page.status).toBe(400);
    expect(page.text).toContain(message);
    expect(page.dom.querySelector("[name=display_name]")?.getAttribute("value")).toBe("<b>Moi</b>");
    expect(page.html).not.toContain(PASSWORD);
  });

  it("refuses a confirmed address, whatever its case and outer spaces", async () => {
    const { email } = await registerThroughPages(site);
    const page = await signUp(new Visitor(site), `  ${email.toUpperCase()} `, {
      password: "un autre",
    });
    expect(page.text).toContain("Un compte existe déjà avec cette adresse email");
    expect((await signIn(new Visitor(site), email)).path).toBe("/dashboard");
  });

  it("stores no password, link or cookie in clear", async () => {
    const [browser, email] = [new Visitor(site), newEmail()];
    await signUp(browser, email);
    const link = await confirmationLink(site, email);
    const secrets = [PASSWORD, link.split("token=")[1], browser.cookies.vigie_sign_up, browser.ip];
    const before = await dumpDatabase(site);
    await browser.submit(await browser.get(link), "confirm-email");

    const stored = before + (await dumpDatabase(site));
    expect(stored).toContain(email);
    for (const secret of [...secrets, browser.cookies.vigie_session]) {
      expect(secret).toBeTruthy();
      expect(stored).not.toContain(secret);
    }
  });
});

describe("the confirmation link", () => {
  it("survives a mail scanner, then works once", async () => {
    const [browser, email] = [new Visitor(site), newEmail()];
    await signUp(browser, email);
    const link = await confirmationLink(site, email);
    await new Visitor(site).get(link);

    const form = await browser.get(link);
    const attempts = [1, 2, 3].map(() =>
      browser.submit(form, "confirm-email", {}, { follow: false }),
    );
    const statuses = (await Promise.all(attempts)).map(({ status }) => status);
    expect(statuses.sort()).toEqual([302, 400, 400]);
    expect((await new Visitor(site).get(link)).text).toContain("Ce lien ne fonctionne plus");
  });

  it("expires, and can be sent again", async () => {
    const [browser, email] = [new Visitor(site), newEmail()];
    const sent = await signUp(browser, email);
    const form = await browser.get(await confirmationLink(site, email));
    await rows(site, "update email_tokens set expires_at_ms = ?", Date.now() - 1);
    expect((await browser.submit(form, "confirm-email")).text).toContain("a expiré");

    expect((await browser.submit(sent, "resend-confirmation")).text).toContain("un nouveau lien");
    await browser.submit(
      await browser.get(await confirmationLink(site, email, 2)),
      "confirm-email",
    );
    expect((await browser.get("/dashboard")).path).toBe("/dashboard");
  });

  it("needs no password in a browser that has signed up twice", async () => {
    const [browser, email] = [new Visitor(site), newEmail()];
    await signUp(browser, email);
    await registerThroughPages(site, { browser });
    const form = await browser.get(await confirmationLink(site, email));
    expect((await browser.submit(form, "confirm-email")).path).toBe("/");
  });

  it("is needed before signing in", async () => {
    const email = newEmail();
    await signUp(new Visitor(site), email);
    const page = await signIn(new Visitor(site), email);
    expect(page.text).toContain("Votre adresse email n'est pas encore confirmée.");
    expect(page.dom.querySelector('a[href="/auth/resend"]')).not.toBeNull();
  });
});

describe("a password planted on someone else's address", () => {
  it("is replaced by the owner's own sign-up, with its link", async () => {
    const [stranger, owner, email] = [new Visitor(site), new Visitor(site), newEmail()];
    await signUp(stranger, email, { password: "mot de passe intrus" });
    const strangersLink = await confirmationLink(site, email);
    await signUp(owner, email);
    const ownersLink = await confirmationLink(site, email, 2);

    expect((await owner.get(strangersLink)).text).toContain("Ce lien ne fonctionne plus");
    await owner.submit(await owner.get(ownersLink), "confirm-email");
    expect((await signIn(stranger, email, "mot de passe intrus")).path).toBe("/auth");
    expect((await signIn(new Visitor(site), email)).path).toBe("/dashboard");
  });

  it("can be turned down with the rest of the stranger's sign-up", async () => {
    const [owner, email] = [new Visitor(site), newEmail()];
    await signUp(new Visitor(site), email, { display_name: "Nom moqueur" });
    const form = await owner.get(await confirmationLink(site, email));
    expect(form.text).toContain("Nom affiché : Nom moqueur.");
    await owner.submit(form, "confirm-email", { password: PASSWORD, start_afresh: true });
    const profile = await owner.get("/dashboard/profile");
    expect([profile.path, profile.html.includes("Nom moqueur")]).toEqual([
      "/dashboard/profile",
      false,
    ]);
  });

  it("does not survive when the owner opens the stranger's link", async () => {
    const [stranger, owner, email] = [new Visitor(site), new Visitor(site), newEmail()];
    await signUp(stranger, email, { password: "mot de passe intrus" });
    const form = await owner.get(await confirmationLink(site, email));

    expect((await owner.submit(form, "confirm-email")).status).toBe(400);
    expect((await owner.submit(form, "confirm-email", { password: "court" })).text).toContain(
      "au moins 6",
    );
    expect((await owner.submit(form, "confirm-email", { password: PASSWORD })).path).toBe("/");
    expect((await signIn(stranger, email, "mot de passe intrus")).path).toBe("/auth");
    expect((await signIn(new Visitor(site), email)).path).toBe("/dashboard");
  });
});
