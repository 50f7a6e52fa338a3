import { beforeAll, describe, expect, it } from "vitest";
import { purgeExpired } from "~/services/jobs/purge.server";
import { refreshFigures } from "~/services/settings/public-figures.server";
import { enableTwoFactors } from "../account-control/authenticator";
import { bell, createAlert, storeCloses, tick } from "../alerts/scene";
import {
  type Account,
  createKey,
  newEmail,
  PASSWORD,
  register,
  registerAs,
  rows,
  signIn,
  signUp,
} from "../support/accounts";
import { callApi } from "../support/api";
import type { Fields } from "../support/form";
import { useSite } from "../support/site";
import { Visitor } from "../support/visitor";

const TELEGRAM_BOT_TOKEN = "123456:never-on-a-page";
const site = useSite({ env: { TELEGRAM_BOT_TOKEN } });
let admin: Account;

beforeAll(async () => {
  admin = await register(site);
});

async function send(path: string, form: string, fields: Fields = {}, { browser } = admin) {
  return browser.submit(await browser.get(path), form, fields);
}
const control = ({ id }: Account, form: string, fields?: Fields) =>
  send(`/admin/users/${id}`, form, fields);
const read = async (path: string) => (await admin.browser.get(path)).text;
const isIn = async ({ browser }: Account) =>
  (await browser.get("/dashboard")).path === "/dashboard";

describe("a suspension", () => {
  it("stops sessions, keys, mail and alerts, until it is lifted", async () => {
    const member = await registerAs(site, "user");
    const key = await createKey(member);
    await storeCloses(site, "SUS-USD", [1000, 1000]);
    await createAlert(member, "price", { target: "SUS-USD", level: "1100", email: false });

    await control(member, "suspend-user");
    expect(await isIn(member)).toBe(false);
    expect((await signIn(member.browser, member.email)).text).toContain("Ce compte est suspendu.");
    expect((await signIn(member.browser, member.email, "faux")).text).not.toContain("suspendu");
    expect(await callApi(site, key, "/markets")).toMatchObject({ status: 403 });
    await tick(site, { symbol: "SUS-USD", last: 1200 });
    expect(await bell(site, member)).toEqual([]);
    await member.browser.post("/forgot-password", { email: member.email });
    const resets = () =>
      rows(site, "select status from outbox where letter ->> 'kind' = 'reset-password'");
    await expect.poll(resets, { timeout: 10_000 }).toEqual([{ status: "cancelled" }]);
    expect(await read("/admin/users?show=suspended")).toContain(`${member.email}Suspendu`);

    await control(member, "reinstate-user");
    expect((await signIn(member.browser, member.email)).path).toBe("/dashboard");
    expect(await callApi(site, key, "/markets")).toMatchObject({ status: 200 });
    await tick(site, { symbol: "SUS-USD", last: 1000 });
    await tick(site, { symbol: "SUS-USD", last: 1200 });
    expect(await bell(site, member)).toHaveLength(1);
  });

  it("never leaves the site without an admin who can sign in", async () => {
    const other = await registerAs(site, "admin");
    const self = await admin.browser.post(`/admin/users/${admin.id}`, { intent: "suspend-user" });
    expect(self.text).toContain("ne s'applique pas à votre propre compte");
    await control(other, "suspend-user");
    await admin.browser.post("/admin/users", {
      intent: "remove-role",
      user_id: admin.id,
      role: "admin",
    });
    expect((await admin.browser.get("/admin")).path).toBe("/admin/dashboard");
  });
});

it("an admin ends sessions, resets two factors, withdraws a plan and erases, all on the record", async () => {
  const member = await register(site);
  await enableTwoFactors(site, member);
  await control(member, "reset-two-factor");
  await site.waitForMail(member.email, /désactivée/);
  expect((await signIn(member.browser, member.email)).path).toBe("/dashboard");
  await control(member, "end-user-sessions");
  expect(await isIn(member)).toBe(false);
  await admin.browser.post("/admin/users", {
    intent: "grant-plan",
    user_id: member.id,
    plan: "enterprise",
    days: 9,
  });
  expect((await control(member, "withdraw-plan")).text).not.toContain("Enterprise");

  const erase = (address: string) =>
    control(member, "erase-user", { address, current_password: PASSWORD });
  expect((await erase("autre@example.fr")).text).toContain("Recopiez exactement");
  expect((await erase(member.email)).text).not.toContain(member.email);
  expect((await admin.browser.get(`/admin/users/${member.id}`)).status).toBe(404);
  const log = await read(`/admin/security?search=${member.id}`);
  for (const entry of [
    "Double authentification réinitialisée",
    "Sessions fermées",
    "Offre accordée retirée",
    "Compte effacé",
  ]) {
    expect(log).toContain(`${entry} ${admin.email} Compte effacé`);
  }
});

describe("the audit log", () => {
  it("is searched by address and by action", async () => {
    const { email } = await register(site);
    const found = async (query: string) =>
      (await admin.browser.get(`/admin/security?${query}`)).dom.querySelectorAll("tbody tr").length;
    const queries = [
      `search=${email.toUpperCase()}`,
      `search=${email}&kind=account.confirmed`,
      "search=%25",
    ];
    expect(await Promise.all(queries.map(found))).toEqual([2, 1, 0]);
  });

  it.each([
    "update audit_log set actor_id = null",
    "delete from audit_log",
    "insert or replace into audit_log (id, at_ms, action) values (1, 0, 'account.signed-in')",
  ])("refuses « %s »", async (statement) => {
    await expect(rows(site, statement)).rejects.toThrow("append-only");
  });

  it("loses an entry to the purge once its year is over", async () => {
    for (const days of [364.5, 365.1]) {
      await rows(
        site,
        "insert into audit_log (at_ms, action, detail) values (?, 'feed.added', ?)",
        Math.round(Date.now() - days * 86_400_000),
        String(days),
      );
    }
    await purgeExpired(await site.system(), {});
    expect(await rows(site, "select detail from audit_log where action = 'feed.added'")).toEqual([
      { detail: "364.5" },
    ]);
  });
});

it("failed sign-ins are listed, without the addresses that have no account", async () => {
  const [member, nobody] = [await register(site), newEmail()];
  await signIn(new Visitor(site), member.email, "faux");
  await signIn(new Visitor(site), nobody);
  const text = await read("/admin/security/sign-ins");
  expect(text).toContain(`Mot de passe incorrect ${member.email}`);
  expect(text).toContain("Adresse sans compte 1 depuis 24 heures");
  expect(text).not.toContain(nobody);
});

it("staff without the required second factor are plain members until they have one", async () => {
  const [chief, other] = [await registerAs(site, "admin"), await registerAs(site, "admin")];
  const require = (isOn: boolean) =>
    send("/admin/security/staff", "security-settings", { staff_needs_two_factors: isOn }, chief);
  expect((await require(true)).text).toContain("Activez d'abord");
  await enableTwoFactors(site, chief);
  await require(true);

  const attempt = await other.browser.post(`/admin/users/${chief.id}`, { intent: "suspend-user" });
  expect([attempt.path, await isIn(chief)]).toEqual(["/dashboard/profile/two-factor", true]);
  await enableTwoFactors(site, other);
  expect((await other.browser.get("/admin")).path).toBe("/admin/dashboard");
  await require(false);
});

describe("the settings", () => {
  it("rename the site on public pages and in mail", async () => {
    expect((await send("/admin/settings", "brand-settings", { name: "<b>" })).text).toContain(
      "ne peut contenir",
    );
    await send("/admin/settings", "brand-settings", {
      name: "Phare & Cie",
      description: "Notre veille.",
    });
    for (const path of ["/", "/features", "/pricing", "/about", "/faq", "/contact", "/legal"]) {
      const { text, dom } = await admin.browser.get(path);
      expect(text, path).not.toContain("Vigie");
      expect(dom.querySelector("title")?.text, path).toMatch(/ · Phare & Cie$/);
    }
    expect((await admin.browser.get("/")).html).toContain(
      'name="description" content="Notre veille."',
    );
    const email = newEmail();
    await signUp(new Visitor(site), email);
    const { text, html } = await site.waitForMail(email);
    expect(text).toContain("votre compte Phare & Cie");
    expect(html).not.toContain("Vigie");
  });

  it("swap the demonstration figures for counted ones, recounted each hour", async () => {
    await send("/admin/settings", "figures-settings", { shows_measured: true });
    await register(site);
    const ctx = await site.system();
    await refreshFigures({ ...ctx, nowMs: ctx.nowMs + 3_600_000 }, {});
    const [{ members }] = await rows(site, "select count(confirmed_at_ms) as members from users");
    for (const path of ["/", "/about"])
      expect(await read(path)).toContain(`Chiffres mesurés Membres ${members} `);
    for (const path of ["/", "/about", "/features"])
      expect(await read(path)).not.toMatch(/12 847|94,3|\b247\b|Profit Stream/);

    await send("/admin/settings", "figures-settings", { shows_measured: false });
    expect(await read("/about")).toContain("Données de démonstration Traders 12 847+");
  });

  it("give the state of outside services, and none of their secrets", async () => {
    const { text, html } = await admin.browser.get("/admin/settings");
    expect(text).toMatch(/Telegram .*? Configuré/);
    expect(text).toMatch(/Emails \(Resend\) Sans RESEND_API_KEY.*? Inactif/);
    expect(text).toMatch(/Sans STRIPE_SECRET_KEY.*? Inactif/);
    expect(html).not.toContain(TELEGRAM_BOT_TOKEN);
  });
});
