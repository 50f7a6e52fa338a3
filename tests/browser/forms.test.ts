import { expect, it } from "vitest";
import { confirmationLink, linkIn, newEmail, PASSWORD, register, rows } from "../support/accounts";
import { describeInBrowser, hydrated, openPage, see } from "../support/chromium";
import { useSite } from "../support/site";

const site = useSite();
const REFUSALS = /status of 4\d\d/;

describeInBrowser("forms with JavaScript", () => {
  it("sign up and confirm without reloading, and the admin's toast leaves by itself", async () => {
    const [page, email] = [await openPage(site, { expectErrors: REFUSALS }), newEmail()];
    await hydrated(page, "/auth");
    await page.getByRole("link", { name: "Inscription" }).click();
    await page.getByLabel("Nom affiché").fill("Veilleuse");
    await page.getByLabel("Email").fill(email);
    const password = page.getByLabel("Mot de passe", { exact: true });
    await password.fill("abc");
    await see(page.getByText("Faible")).toBeVisible();
    await password.press("Enter");
    await see(page.getByText("Le mot de passe doit contenir au moins 6 caractères")).toBeVisible();
    await see(password).toBeFocused();

    await password.fill(PASSWORD);
    await see(page.getByText("Solide")).toBeVisible();
    await password.press("Enter");
    await see(page.getByText("Compte créé avec succès !")).toBeVisible();
    await confirmationLink(site, email);
    await page.getByRole("link", { name: "boîte aux lettres locale" }).click();
    await page.getByRole("link", { name: /auth\/confirm/ }).click();
    await page.getByRole("button", { name: "Confirmer et me connecter" }).click();

    const toast = page.getByText("🎉 Compte administrateur initialisé !");
    await see(toast).toBeVisible();
    await page.mouse.move(0, 0);
    await see(toast).toBeHidden();
  });

  it("the newsletter is disabled while it sends, then toasts and clears", async () => {
    const page = await openPage(site, { expectErrors: REFUSALS });
    await hydrated(page, "/legal");
    const form = page.locator("[data-form=newsletter]");
    const field = form.getByRole("textbox");
    await field.fill("pas une adresse");
    await field.press("Enter");
    await see(page.locator("[data-toast=error]")).toContainText("Email invalide");
    await see(field).toHaveValue("pas une adresse");

    let release = () => {};
    const held = new Promise<void>((resolve) => {
      release = resolve;
    });
    await page.route("**/newsletter.data", (route) => held.then(() => route.continue()));
    await field.fill(newEmail());
    await field.press("Enter");
    await see(form.getByRole("button", { name: "Envoi..." })).toBeDisabled();
    release();
    await see(page.locator("[data-toast=success]")).toContainText("Inscription confirmée");
    await see(field).toHaveValue("");
    expect(new URL(page.url()).pathname).toBe("/legal");
  });

  it("the contact form keeps a refused message and clears a sent one", async () => {
    const page = await openPage(site, { expectErrors: REFUSALS });
    await hydrated(page, "/contact");
    const form = page.locator("[data-form=contact]");
    await form.getByLabel("Message").fill("Une question");
    await form.getByRole("button").click();
    await see(page.locator("[data-toast=error]")).toContainText("Champs requis");
    await see(form.getByLabel("Message")).toHaveValue("Une question");

    await form.getByLabel("Nom").fill("Une lectrice");
    await form.getByLabel("Email").fill(newEmail());
    await form.getByRole("button").click();
    await see(page.locator("[data-toast=success]")).toContainText("Message envoyé");
    await see(form.getByLabel("Message")).toHaveValue("");
  });

  it("a lost connection is said, and loses nothing", async () => {
    const page = await openPage(site, { expectErrors: /ERR_INTERNET_DISCONNECTED/ });
    await hydrated(page, "/contact");
    const form = page.locator("[data-form=contact]");
    await form.getByLabel("Message").fill("Un long message");
    await page.context().setOffline(true);
    await form.getByRole("button").click();
    await see(page.getByText("Connexion perdue")).toBeVisible();
    await see(form.getByLabel("Message")).toHaveValue("Un long message");
  });

  it("the referral banner goes once answered", async () => {
    await register(site);
    const [{ code }] = await rows(site, "select code from affiliate_codes");
    const page = await openPage(site);
    await hydrated(page, `/auth?tab=inscription&ref=${code}`);
    await see(page.getByLabel("Code de parrainage").and(page.locator("input"))).toHaveValue(code);
    await page.getByRole("button", { name: "Oublier maintenant" }).click();
    await see(page.getByRole("complementary")).toBeHidden();
    await see(page.getByLabel("Code de parrainage")).toHaveValue("");
  });
});

describeInBrowser("a reset password", () => {
  it.each([true, false])(
    "leads to the dashboard by itself (JavaScript: %s)",
    async (javaScript) => {
      const { email, browser } = await register(site);
      await browser.post("/forgot-password", { email });
      const page = await openPage(site, { javaScript });
      await page.goto(linkIn(await site.waitForMail(email, /Réinitialisation/)));
      await see(page.getByRole("button", { name: "Afficher le mot de passe" })).toHaveCount(
        javaScript ? 2 : 0,
      );

      await page.getByLabel("Nouveau mot de passe").fill("un autre secret");
      await page.getByLabel("Confirmation du mot de passe").fill("un autre secret");
      await page.getByRole("button", { name: "Mettre à jour" }).click();
      await see(page.getByText("Votre mot de passe a été mis à jour avec succès !")).toBeVisible();
      await page.waitForURL("**/dashboard");
    },
  );
});
