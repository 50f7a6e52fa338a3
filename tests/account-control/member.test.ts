import { describe, expect, it } from "vitest";
import { answerChallenge } from "~/services/two-factor/challenge.server";
import {
  type Account,
  dumpDatabase,
  linkIn,
  newEmail,
  PASSWORD,
  register,
  rows,
  signIn,
} from "../support/accounts";
import { axeViolations, describeInBrowser, hydrated, see, signedIn } from "../support/chromium";
import { useSite } from "../support/site";
import { Visitor } from "../support/visitor";
import { codeAt, enableTwoFactors } from "./authenticator";

const site = useSite();
const isIn = async (browser: Visitor) => (await browser.get("/dashboard")).path === "/dashboard";

async function signInWithCode(email: string, code: string, browser = new Visitor(site)) {
  return browser.submit(await signIn(browser, email), "second-factor", { code });
}

async function resetLink(email: string) {
  await new Visitor(site).post("/forgot-password", { email });
  return linkIn(await site.waitForMail(email, /Réinitialisation/));
}

describe("two factors", () => {
  it("are asked at sign-in, take each code once, and store no secret in clear", async () => {
    const member = await register(site);
    const earlier = new Visitor(site);
    await signIn(earlier, member.email);
    const { secret, recoveryCodes, freshCode } = await enableTwoFactors(site, member);
    await site.waitForMail(member.email, /Double authentification activée/);
    expect([await isIn(member.browser), await isIn(earlier)]).toEqual([true, false]);
    const stored =
      (await dumpDatabase(site)) + (await member.browser.get("/dashboard/profile/two-factor")).html;
    for (const hidden of [secret, recoveryCodes[0], recoveryCodes[0].replaceAll("-", "")])
      expect(stored).not.toContain(hidden);

    const browser = new Visitor(site);
    const asked = await signIn(browser, member.email);
    expect([asked.path, await isIn(browser)]).toEqual(["/auth/two-factor", false]);
    const code = await freshCode();
    const spaced = `${code.slice(0, 3)} ${code.slice(3)}`;
    expect((await browser.submit(asked, "second-factor", { code: spaced })).path).toBe(
      "/dashboard",
    );
    expect((await signInWithCode(member.email, code)).text).toContain("Ce code a déjà servi.");
  });

  it("stop after five wrong codes, while a recovery code still works, once", async () => {
    const member = await register(site);
    const { secret, recoveryCodes, freshCode } = await enableTwoFactors(site, member);
    const browser = new Visitor(site);
    const asked = await signIn(browser, member.email);
    const answer = (code: string) => browser.submit(asked, "second-factor", { code });
    for (let step = 0; step < 5; step++)
      expect((await answer(codeAt(secret, step * 30_000))).text).toContain(
        "Ce code est incorrect.",
      );
    expect((await answer(await freshCode())).status).toBe(429);

    expect(recoveryCodes).toHaveLength(10);
    expect((await answer(recoveryCodes[3].toUpperCase())).path).toBe("/dashboard");
    expect((await signInWithCode(member.email, recoveryCodes[3])).text).toContain(
      "ni un de vos codes de secours",
    );
    expect((await browser.get("/dashboard/profile/two-factor")).text).toContain(
      "9 codes de secours",
    );
  });

  it("need a password proved in the last ten minutes", async () => {
    const member = await register(site);
    const {
      recoveryCodes: [code],
    } = await enableTwoFactors(site, member);
    expect((await new Visitor(site).post("/auth/two-factor", { code })).path).toBe("/auth");

    const browser = new Visitor(site);
    await signIn(browser, member.email);
    const challenge = browser.cookies.vigie_challenge;
    const ctx = await site.system();
    const later = { ...ctx, nowMs: ctx.nowMs + 11 * 60_000 };
    await expect(answerChallenge(later, { challenge, code })).rejects.toThrow("a expiré");
    await expect(answerChallenge(ctx, { challenge: `${challenge}x`, code })).rejects.toThrow(
      "a expiré",
    );
    await expect(answerChallenge(ctx, { challenge, code })).resolves.toHaveProperty("sessionToken");
  });

  it("are not bypassed by a reset link, which changes nothing without a code", async () => {
    const member = await register(site);
    const { freshCode } = await enableTwoFactors(site, member);
    const browser = new Visitor(site);
    const form = await browser.get(await resetLink(member.email));
    const chosen = { password: "une autre phrase", password_confirmation: "une autre phrase" };
    expect((await browser.submit(form, "reset-password", chosen)).text).toContain(
      "Saisissez le code",
    );
    expect([await isIn(browser), await isIn(member.browser)]).toEqual([false, true]);

    await browser.submit(form, "reset-password", { ...chosen, code: await freshCode() });
    expect([await isIn(browser), await isIn(member.browser)]).toEqual([true, false]);
  });

  it("are renewed and turned off only with the password and a code", async () => {
    const member = await register(site);
    const { recoveryCodes, freshCode } = await enableTwoFactors(site, member);
    const page = await member.browser.get("/dashboard/profile/two-factor");
    const send = (form: string, current_password: string, code: string) =>
      member.browser.submit(page, form, { current_password, code });
    expect((await member.browser.post(page.path, { intent: "start-two-factor" })).status).toBe(409);
    await send("renew-recovery-codes", PASSWORD, recoveryCodes[0]);
    expect((await send("disable-two-factor", PASSWORD, recoveryCodes[1])).text).toContain(
      "ni un de vos codes",
    );
    expect((await send("disable-two-factor", "faux", await freshCode())).text).toContain(
      "pas votre mot de passe",
    );

    await send("disable-two-factor", PASSWORD, await freshCode());
    await site.waitForMail(member.email, /désactivée/);
    expect((await signIn(new Visitor(site), member.email)).path).toBe("/dashboard");
  });
});

describe("a change of address", () => {
  async function ask({ browser }: Account, new_email: string, current_password = PASSWORD) {
    return browser.submit(await browser.get("/dashboard/profile"), "change-email", {
      new_email,
      current_password,
    });
  }
  const linkTo = async (email: string) => linkIn(await site.waitForMail(email, /Validez/));

  it("waits for the form behind the link, tells the old address, and voids its reset links", async () => {
    const member = await register(site);
    const [email, oldReset] = [newEmail(), await resetLink(member.email)];
    expect((await ask(member, email)).text).toContain(`${email} attend sa validation`);
    await site.waitForMail(member.email, /changement d'adresse/);
    const link = await linkTo(email);
    await new Visitor(site).get(link);
    expect(await rows(site, "select id from users where email = ?", email)).toEqual([]);

    await member.browser.submit(await member.browser.get(link), "confirm-new-email");
    await site.waitForMail(member.email, /a changé/);
    expect((await signIn(new Visitor(site), email)).path).toBe("/dashboard");
    expect((await signIn(new Visitor(site), member.email)).path).toBe("/auth");
    expect((await member.browser.get(link)).text).toContain("Ce lien ne fonctionne plus");
    expect((await new Visitor(site).get(oldReset)).path).toBe("/forgot-password");
  });

  it("asks another browser for the password, and signs nobody in", async () => {
    const [member, email, browser] = [await register(site), newEmail(), new Visitor(site)];
    await ask(member, email);
    const form = await browser.get(await linkTo(email));
    expect((await browser.submit(form, "confirm-new-email")).text).toContain(
      "Saisissez votre mot de passe",
    );
    const done = await browser.submit(form, "confirm-new-email", { current_password: PASSWORD });
    expect(done.text).toContain("Votre adresse email a été modifiée");
    expect(await isIn(browser)).toBe(false);
  });

  it("is refused for an address that is taken, before or after the request", async () => {
    const [member, email] = [await register(site), newEmail()];
    expect((await ask(member, email, "faux")).text).toContain("pas votre mot de passe");
    await ask(member, email);
    const form = await member.browser.get(await linkTo(email));
    await register(site, { email });
    expect((await member.browser.submit(form, "confirm-new-email")).text).toContain(
      "Un compte existe déjà",
    );
    await member.browser.submit(
      await member.browser.get("/dashboard/profile"),
      "cancel-email-change",
    );
    expect((await ask(member, email)).text).toContain("Un compte existe déjà");
  });

  it("is cancelled by a new password", async () => {
    const [member, email] = [await register(site), newEmail()];
    await ask(member, email);
    const link = await linkTo(email);
    await member.browser.post("/reset-password", {
      password: "autre phrase",
      password_confirmation: "autre phrase",
    });
    expect((await member.browser.get(link)).text).toContain("Ce lien ne fonctionne plus");
  });
});

it("lists sessions with their device and last use, and ends only one's own", async () => {
  const [member, stranger] = [await register(site), await register(site)];
  const [laptop, other] = [new Visitor(site), new Visitor(site)];
  const headers = {
    "user-agent": "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0",
  };
  await laptop.post(
    "/auth",
    { intent: "sign-in", email: member.email, password: PASSWORD },
    { headers },
  );
  await rows(
    site,
    "update sessions set last_used_at_ms = ? where device like 'Firefox%'",
    Date.now() - 3.5 * 3_600_000,
  );
  const page = await member.browser.get("/dashboard/profile");
  expect(page.text).toMatch(/Firefox sur Linux .* Utilisée il y a 3 h/);
  await laptop.get("/dashboard");
  await expect
    .poll(async () => (await member.browser.get(page.path)).text)
    .not.toContain("il y a 3 h");

  await signIn(other, member.email);
  expect((await stranger.browser.submit(page, "end-session")).text).toContain("déjà fermée");
  expect(await isIn(laptop)).toBe(true);
  await member.browser.submit(page, "end-session");
  expect([await isIn(laptop), await isIn(other)]).toEqual([false, true]);
  await member.browser.submit(page, "end-other-sessions");
  expect(await Promise.all([other, member.browser, stranger.browser].map(isIn))).toEqual([
    false,
    true,
    true,
  ]);
});

describeInBrowser("in a browser", () => {
  it("a member picks a theme, hides amounts and turns two factors on", async () => {
    const page = await signedIn(site, await register(site));
    await page.emulateMedia({ colorScheme: "dark" });
    await hydrated(page, "/dashboard/settings");
    await page.getByLabel("Thème").selectOption("light");
    await page.getByRole("button", { name: "Enregistrer l'apparence" }).click();
    await see(page.locator("html")).toHaveCSS("color-scheme", "light");
    await page.getByRole("button", { name: "Masquer les montants" }).click();
    await see(page.getByRole("checkbox", { name: "Masquer les montants" })).toBeChecked();
    await see(page.locator("html")).toHaveCSS("color-scheme", "light");

    await hydrated(page, "/dashboard/profile/two-factor");
    await page.getByRole("button", { name: "Commencer" }).click();
    const secret = await page.locator("[name=secret]").inputValue();
    expect(await axeViolations(page)).toEqual([]);
    await page.locator("[name=current_password]").fill(PASSWORD);
    await page.locator("[name=code]").fill(codeAt(secret, Date.now()));
    await page.getByRole("button", { name: "Activer", exact: true }).click();
    await see(page.getByRole("main").getByRole("listitem")).toHaveCount(10);
  });
});
