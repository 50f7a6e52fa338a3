import { beforeAll, describe, expect, it, vi } from "vitest";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "~/domain/durations";
import { recordHealth } from "~/services/health/record.server";
import { purgeExpired } from "~/services/jobs/purge.server";
import { type Account, linkIn, newEmail, register, registerAs, rows } from "../support/accounts";
import { axeViolations, describeInBrowser, hydrated, see, signedIn } from "../support/chromium";
import { useSite } from "../support/site";
import { Visitor } from "../support/visitor";
import { AS_ONE_LINE, HOSTILE_LINE, HOSTILE_TEXT } from "./typed";

const site = useSite({ markets: ["BTC-USDT"] });
const TICKETS = "/dashboard/support/tickets";
const INBOX = "/admin/notifications";
let admin: Account;
let pro: Account;
let planless: Account;

beforeAll(async () => {
  admin = await register(site);
  pro = await registerAs(site, "user");
  planless = await register(site);
  await rows(site, "delete from entitlements where user_id = ?", planless.id);
});

async function open({ browser }: Account, subject: string, message = "Bonjour") {
  return browser.submit(await browser.get(TICKETS), "open-ticket", { subject, message });
}

async function asAdmin(path: string, form: string, fields = {}) {
  return admin.browser.submit(await admin.browser.get(path), form, fields);
}

const staffPath = ({ path }) => `${INBOX}/tickets/${path.split("/").at(-1)}`;
const audited = async (action: string) =>
  (await rows(site, "select 1 from audit_log where action = ?", action)).length;

describe("a ticket", () => {
  it("is posted once by a double click, answered, reopened and closed, all as text", async () => {
    const { browser, email } = planless;
    const form = await browser.get(TICKETS);
    const typed = { subject: HOSTILE_LINE, message: HOSTILE_TEXT };
    const [ticket, twin] = await Promise.all(
      [1, 2].map(() => browser.submit(form, "open-ticket", typed)),
    );
    expect([twin.path, ticket.roundTrips]).toEqual([ticket.path, 2]);
    expect(ticket.dom.querySelector("h1")?.text).toBe(AS_ONE_LINE);

    const desk = await admin.browser.get(staffPath(ticket));
    await Promise.all(
      [1, 2].map(() => admin.browser.submit(desk, "reply", { message: "Un secret" })),
    );
    const mail = await site.waitForMail(email, /vous a répondu/);
    expect(mail.text).not.toContain("Un secret");
    const thread = await browser.get(linkIn(mail));
    expect(thread.dom.querySelectorAll("article p").map(({ text }) => text)).toEqual([
      HOSTILE_TEXT.replaceAll("\r", ""),
      "Un secret",
    ]);
    expect(thread.text).toContain("Réponse reçue");
    for (const { html } of [desk, thread, mail, await admin.browser.get(`${INBOX}?show=all`)]) {
      expect(html).not.toContain("<img src=x");
    }

    expect((await browser.submit(thread, "reply", { message: "Encore" })).text).toContain(
      "En attente du support",
    );
    await Promise.all([1, 2].map(() => admin.browser.submit(desk, "close")));
    await site.waitForMail(email, /fermée/);
    expect([await audited("ticket.answered"), await audited("ticket.closed")]).toEqual([1, 1]);
    expect(
      await rows(site, "select 1 from outbox where letter ->> 'kind' = 'ticket'"),
    ).toHaveLength(2);
  });

  it("is nobody else's to read, add to or close", async () => {
    const { path } = await open(planless, "Privé");
    const answers = [
      await pro.browser.get(path),
      await pro.browser.post(path, { intent: "reply", message: "x", form_id: "x" }),
    ];
    await pro.browser.post(path, { intent: "close" });
    expect(answers.map(({ status }) => status)).toEqual([404, 404]);
    const own = await planless.browser.get(path);
    expect([own.text.includes("En attente"), own.dom.querySelectorAll("article").length]).toEqual([
      true,
      1,
    ]);
  });

  it("keeps a message that it refuses", async () => {
    const page = await open(pro, " ", "Mon texte");
    expect([page.status, page.dom.querySelector("textarea")?.text]).toEqual([400, "Mon texte"]);
  });

  it("comes first with priority support, and says what is promised", async () => {
    await asAdmin("/admin/settings", "support-settings", {
      hours: "de 9 h à 18 h",
      delay: "2 jours",
      priority_delay: "4 heures",
    });
    await asAdmin("/admin/settings", "company-settings", { support_email: "aide@example.fr" });
    const early = await open(planless, "File : tôt", "Un été chargé");
    await open(planless, "File : tard");
    const urgent = await open(pro, "File : Pro");
    await planless.browser.submit(early, "reply", { message: "Toujours là" });

    const subjects = async (search: string) =>
      (await admin.browser.get(`${INBOX}?search=${search}`)).dom
        .querySelectorAll("article h3")
        .map(({ text }) => text);
    expect(await subjects("file")).toEqual(["File : Pro", "File : tôt", "File : tard"]);
    expect(await subjects("ETE charge")).toEqual(["File : tôt"]);
    expect(urgent.text).toContain(
      "en tête de notre file. Horaires : de 9 h à 18 h. Nous répondons sous 4 heures.",
    );
    expect(early.text).toContain("sous 2 jours");
    expect(early.text).not.toMatch(/prioritaire/i);
    expect(linkIn(await site.waitForMail("aide@example.fr", /prioritaire/))).toContain(
      staffPath(urgent),
    );
  });
});

it("answers a contact message by mail, as text, and purges it with its answer", async () => {
  const email = newEmail();
  await new Visitor(site).post("/contact", {
    name: "<b>A</b>",
    email,
    subject: HOSTILE_LINE,
    message: "?",
  });
  const inbox = await admin.browser.get(`${INBOX}?search=${email}`);
  const path = inbox.dom.querySelector("article a")?.getAttribute("href") ?? "";
  expect((await asAdmin(path, "reply", { message: HOSTILE_TEXT })).text).toContain("Répondu");

  const mail = await site.waitForMail(email);
  expect([mail.subject, mail.headers]).toEqual([`Re : ${AS_ONE_LINE}`, {}]);
  expect(mail.html).toContain("<br>ligne deux</p>");
  expect(mail.html).not.toContain("<img");
  expect((await admin.browser.get(`${INBOX}/contacts/abc`)).status).toBe(404);

  await rows(site, "update contact_messages set created_at_ms = 0");
  await purgeExpired(await site.system(), {});
  expect(
    await rows(site, "select id from contact_messages union select id from contact_replies"),
  ).toEqual([]);
});

it("shows an announcement until it is dismissed or withdrawn, at no round trip", async () => {
  const path = `${INBOX}/announcements`;
  const seenBy = ({ browser }: Account) => browser.get("/dashboard/support");
  await asAdmin(path, "draft-announcement", { title: HOSTILE_LINE, body: HOSTILE_TEXT });
  expect((await seenBy(pro)).text).not.toContain(AS_ONE_LINE);

  await asAdmin(path, "publish");
  const shown = await seenBy(pro);
  expect([shown.text.includes(AS_ONE_LINE), shown.roundTrips]).toEqual([true, 1]);
  expect(shown.html).not.toContain("<img src=x");
  const dismissed = await pro.browser.submit(shown, "dismiss-announcement");
  expect([dismissed.path, dismissed.text.includes(AS_ONE_LINE)]).toEqual([shown.path, false]);

  for (const title of ["Deux", "Trois", "Quatre"])
    await asAdmin(path, "draft-announcement", { title, body: "." });
  await asAdmin(path, "publish");
  await asAdmin(path, "publish");
  expect((await asAdmin(path, "publish")).text).toContain("3 annonces sont déjà publiées");
  const after = await pro.browser.submit(await seenBy(pro), "dismiss-announcement");
  expect(after.dom.querySelectorAll("[data-form=dismiss-announcement]")).toHaveLength(1);

  expect((await seenBy(planless)).text).toContain(AS_ONE_LINE);
  for (const _ of [1, 2, 3]) await asAdmin(path, "withdraw");
  expect((await seenBy(planless)).text).not.toContain(AS_ONE_LINE);
  expect(await audited("announcement.published")).toBe(3);
});

it("lists a failed mail without its text, and retries it", async () => {
  const letter = JSON.stringify({ kind: "reset-password", userId: pro.id });
  await rows(
    site,
    "insert into outbox values ('lost', ?, 'failed', 80, ?, 'application_error (500)', 0)",
    letter,
    Date.now(),
  );
  const page = await admin.browser.get(`${INBOX}/outbox?show=failed&search=oublie`);
  expect(page.text).toContain(`Mot de passe oublié ${pro.email} Échec 80 application_error (500)`);

  await admin.browser.submit(page, "retry");
  const token = new URL(
    linkIn(await site.waitForMail(pro.email, /mot de passe/i)),
  ).searchParams.get("token");
  expect((await admin.browser.get(`${INBOX}/outbox`)).html).not.toContain(token);
  expect((await admin.browser.submit(page, "retry")).text).toContain("déjà parti");
});

describeInBrowser("support, with JavaScript", () => {
  it("searches the help, then writes and follows up", async () => {
    const page = await signedIn(site, pro, { width: 360 });
    await hydrated(page, "/dashboard/support");
    await page.getByRole("searchbox").fill("telephone");
    await page.keyboard.press("Enter");
    await see(page.getByRole("heading", { name: /Résultats/ })).toBeVisible();
    await page.getByRole("link", { name: /Téléphone perdu/ }).click();
    await page.getByRole("link", { name: "Écrivez au support" }).click();
    await page.getByLabel("Sujet").fill("Codes perdus");
    await page.getByLabel("Message", { exact: true }).fill("Que faire ?");
    await page.getByRole("button", { name: "Envoyer la demande" }).click();
    await page.getByLabel("Votre message").fill("Merci");
    await page.getByRole("button", { name: "Envoyer", exact: true }).click();
    await see(page.locator("article")).toHaveCount(2);
    await see(page.getByLabel("Votre message")).toHaveValue("");
    expect(await axeViolations(page)).toEqual([]);
  });
});

describe("/status", () => {
  const status = () => new Visitor(site).get("/status");

  it("is linked from the footer, and measures a site that works", async () => {
    const { dom } = await new Visitor(site).get("/contact");
    expect(dom.querySelector("footer a[href=/status]")?.text).toBe("Statut");
    expect((await status()).text).toContain("Aucun passage");

    await site.runCron();
    await vi.waitFor(
      async () => expect(await rows(site, "select id from heartbeat")).toHaveLength(1),
      30_000,
    );
    const page = await status();
    expect(page.text).toContain("Tâches planifiées Opérationnel");
    expect(page.text).toContain("Données de marché Opérationnel Marché simulé");
    expect([page.roundTrips, page.dom.querySelector("script[type=module]")]).toEqual([2, null]);
  });

  it("shows real troubles without their details, and counts an outage once", async () => {
    const nowMs = Date.now();
    await rows(site, "delete from health_days");
    await rows(
      site,
      "update heartbeat set fired_at_ms = ?1, ran_at_ms = ?1",
      nowMs - 10 * MINUTE_MS,
    );
    await rows(site, "update markets set as_of_ms = ?", nowMs - DAY_MS);
    await rows(
      site,
      "insert into outbox values ('late', '{}', 'pending', 3, ?, 'invalid_api_key', ?)",
      nowMs + HOUR_MS,
      nowMs - HOUR_MS,
    );
    const page = await status();
    for (const line of ["planifiées En panne", "marché En panne", "Emails Perturbé"])
      expect(page.text).toContain(line);
    expect(page.html).not.toMatch(/invalid_api_key|oldestWaiting|databaseMs/);

    const ctx = { ...(await site.system()), nowMs };
    await Promise.all([1, 2].map(() => recordHealth(ctx, { firedAtMs: nowMs })));
    expect((await status()).text).toContain(
      "chaque minute. 30 derniers jours : 10,00 % sans incident, sur 10 minutes",
    );
  });
});
