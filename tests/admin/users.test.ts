import { beforeAll, beforeEach, describe, expect, it } from "vitest";
import { type Account, register, rows } from "../support/accounts";
import { useSite } from "../support/site";

const site = useSite();
let first: Account;
let second: Account;
let member: Account;

beforeAll(async () => {
  first = await register(site);
  second = await register(site);
  member = await register(site, { email: "cent_pour_cent@example.fr" });
});

beforeEach(async () => {
  await rows(site, "delete from user_roles");
  await rows(
    site,
    "insert into user_roles values (?, 'admin'), (?, 'admin'), (?, 'user')",
    first.id,
    second.id,
    member.id,
  );
});

async function press(admin: Account, label: string) {
  const page = await admin.browser.get("/admin/users");
  const form = page.dom.querySelector(`button[aria-label="${label}"]`)?.closest("form");
  if (!form) throw new Error(`No button "${label}".`);
  return admin.browser.submit(page, form);
}

const admins = async () =>
  (await rows(site, "select user_id from user_roles where role = 'admin'")).length;

describe("roles", () => {
  it("take effect at once, and are told to the member and the audit log", async () => {
    const assigned = await press(first, `Attribuer le rôle Administrateur à ${member.email}`);
    expect(assigned.text).toContain("Rôle attribué");
    expect((await member.browser.get("/admin")).path).toBe("/admin/dashboard");
    expect((await member.browser.get("/dashboard/notifications")).text).toContain(
      "Rôle attribué : Administrateur",
    );

    await press(first, `Retirer le rôle Administrateur à ${member.email}`);
    expect((await member.browser.get("/admin")).path).toBe("/dashboard");
    expect((await first.browser.get("/admin/security")).text).toContain(
      `Rôle retiré : Administrateur ${first.email} ${member.email}`,
    );
    expect(JSON.stringify(await rows(site, "select * from audit_log"))).not.toContain("@");
  });

  it("keep the last admin", async () => {
    await press(first, `Retirer le rôle Administrateur à ${second.email}`);
    const refused = await press(first, `Retirer le rôle Administrateur à ${first.email}`);
    expect(refused.text).toContain("Impossible de retirer le dernier administrateur.");
    expect(await admins()).toBe(1);
  });

  it("keep one admin when two remove each other at once", async () => {
    const remove = (by: Account, target: Account) =>
      by.browser.post("/admin/users", { intent: "remove-role", user_id: target.id, role: "admin" });
    await Promise.all([remove(first, second), remove(second, first)]);
    expect(await admins()).toBe(1);
  });

  it("cannot be changed by anyone else", async () => {
    const page = await member.browser.post("/admin/users", {
      intent: "assign-role",
      user_id: member.id,
      role: "admin",
    });
    expect(page.path).toBe("/dashboard");
    expect(page.text).toContain("Accès non autorisé");
    expect(await admins()).toBe(2);
  });

  it.each([
    [{ user_id: "personne", role: "admin" }, "Ce compte n'existe pas"],
    [{ user_id: "personne", role: "roi" }, "Choisissez l'une des options proposées."],
  ])("refuse %j", async (fields, message) => {
    expect(
      (await first.browser.post("/admin/users", { intent: "assign-role", ...fields })).text,
    ).toContain(message);
  });
});

describe("the list of users", () => {
  it("searches for text, never for a pattern", async () => {
    const found = async (search: string) => {
      const page = await first.browser.get(`/admin/users?${new URLSearchParams({ search })}`);
      return page.dom.querySelectorAll("main li").length;
    };
    expect([
      await found(""),
      await found("_POUR_"),
      await found("%"),
      await found("' or 1=1 --"),
    ]).toEqual([3, 1, 0, 0]);
  });

  it("is paged", async () => {
    await rows(
      site,
      `with recursive n(i) as (select 1 union all select i + 1 from n where i < 30)
       insert into users (id, email, password_hash, created_at_ms) select i, i || '@example.fr', '', i from n`,
    );
    const firstPage = await first.browser.get("/admin/users?page=oups");
    const next = await first.browser.get(
      firstPage.dom.querySelector("a[rel=next]")?.getAttribute("href") ?? "",
    );
    expect([firstPage, next].map(({ dom }) => dom.querySelectorAll("main li").length)).toEqual([
      25, 8,
    ]);
    expect(next.dom.querySelector("a[rel=next]")).toBeNull();
  });
});

describe("a granted plan", () => {
  it("reopens what the end of the trial had closed", async () => {
    const createKey = () =>
      member.browser.post("/dashboard/settings/api", {
        intent: "create-api-key",
        key_name: "Clé",
        scope: "read",
      });
    await rows(site, "update entitlements set ends_at_ms = ?", Date.now() - 1);
    expect((await createKey()).text).toContain("L'API demande au moins l'offre Starter.");

    await first.browser.post("/admin/users", {
      intent: "grant-plan",
      user_id: member.id,
      plan: "starter",
      days: 30,
    });
    expect((await member.browser.get("/dashboard/settings")).text).toContain(
      "Starter offert jusqu'au",
    );
    expect((await createKey()).text).toContain("Votre clé est prête");
  });
});
