import { beforeAll, describe, expect, it, vi } from "vitest";
import { DAY_MS, HOUR_MS } from "~/domain/durations";
import { measureTables } from "~/services/database/table-sizes.server";
import { retryDeadJob } from "~/services/jobs/dead-jobs.server";
import { purgeExpired } from "~/services/jobs/purge.server";
import { takeMeasurements } from "~/services/jobs/take-measurements.server";
import { storeCloses, systemAt } from "../alerts/scene";
import { type Account, register, rows } from "../support/accounts";
import { axeViolations, describeInBrowser, hydrated, see, signedIn } from "../support/chromium";
import { useSite } from "../support/site";
import { insert, lines } from "./tables";

const site = useSite();
let admin: Account;

beforeAll(async () => {
  admin = await register(site);
});

const JOBS = "/admin/database/jobs";
const get = (path: string) => admin.browser.get(path);
const refresh = async (path: string) => admin.browser.submit(await get(path), "measure");
const bury = (message_id: string, job: object, died_at_ms = Date.now()) =>
  insert(site, "dead_jobs", { message_id, job: JSON.stringify(job), died_at_ms });
const act = (intent: string, message_id: string) =>
  admin.browser.post(JOBS, { intent, message_id });
const audited = (action: string) =>
  rows(site, "select detail from audit_log where action = ?", action);

it.each([
  "dashboard",
  "database",
  "database/jobs",
  "database/candles",
  "database/retention",
  "database/migrations",
  "analytics",
  ...["signals", "revenue", "affiliates", "usage"].map((id) => `reports?report=${id}`),
])(
  "serves /admin/%s of an empty site in two round trips, while noting the session",
  async (path) => {
    await rows(site, "update sessions set last_used_at_ms = 1");
    expect(await get(`/admin/${path}`)).toMatchObject({ status: 200, roundTrips: 2 });
    await expect
      .poll(() => rows(site, "select 1 from sessions where last_used_at_ms = 1"))
      .toEqual([]);
  },
);

describe("the dashboard", () => {
  it("links each thing that waits to a page that exists", async () => {
    const [user_id, now] = [admin.id, Date.now()];
    await bury("waiting", { kind: "purge" });
    await insert(site, "heartbeat", { id: 1, fired_at_ms: 1, ran_at_ms: 1 });
    for (const [id, due_at_ms] of [
      ["new", now],
      ["old", now - 8 * DAY_MS],
    ]) {
      await insert(site, "outbox", {
        id,
        letter: '{"kind":"alert","messageId":"x"}',
        status: "failed",
        due_at_ms,
        created_at_ms: now,
      });
    }
    for (const status of ["open", "answered"]) {
      await insert(site, "support_tickets", {
        id: status,
        user_id,
        subject: "Aide",
        status,
        is_priority: 0,
        since_ms: now,
        created_at_ms: now,
      });
    }
    await insert(site, "reports", {
      user_id,
      subject_id: user_id,
      post_id: 0,
      reason: "spam",
      created_at_ms: now,
      is_open: 1,
    });
    for (const [customer_id, decision] of [
      ["a", null],
      ["b", "approved"],
    ]) {
      await insert(site, "affiliate_payers", {
        customer_id,
        user_id,
        code: "X",
        first_paid_at_ms: now,
        suspicion: "same-card",
        decision,
      });
    }
    await insert(site, "contract_requests", {
      id: "r",
      kind: "cancellation",
      requested_at_ms: now,
      confirmed_at_ms: now,
      due_at_ms: now + DAY_MS,
    });

    const links = (await get("/admin/dashboard")).dom.querySelectorAll(
      '[aria-label="À traiter"] a',
    );
    expect(links.map((link) => link.querySelector("p")?.text.replace(/\s/g, " "))).toEqual([
      "Les tâches planifiées sont à l'arrêt",
      "1 tâche abandonnée",
      "1 email abandonné en 7 jours",
      "1 demande de résiliation en attente",
      "1 ticket ouvert",
      "1 signalement à examiner",
      "1 parrainage suspect",
      "Les mentions légales sont incomplètes",
    ]);
    for (const link of links) {
      const path = link.getAttribute("href") ?? "";
      expect((await get(path)).status, path).not.toBe(404);
    }
  });
});

describe("dead jobs", () => {
  beforeAll(async () => {
    await rows(site, "delete from dead_jobs");
  });

  it("show their kind and none of their arguments", async () => {
    await bury("private", { kind: "send-webhooks", userId: "a-member", topic: "a-topic" });
    const page = await get(`${JOBS}?search=WEBHOOKS`);
    expect(page.text).toContain("Envoi de webhooks");
    expect(page.html).not.toMatch(/a-member|a-topic/);
    expect((await get(`${JOBS}?search=%25`)).text).toContain("Rien ne correspond");

    await admin.browser.submit(page, "dismiss-job");
    expect(await audited("job.dismissed")).toEqual([{ detail: "send-webhooks" }]);
    expect((await get(JOBS)).text).toContain("Aucune tâche abandonnée");
  });

  it("run again once, however often one asks", async () => {
    await bury("twice", { kind: "purge" });
    await Promise.all([act("retry-job", "twice"), act("retry-job", "twice")]);
    expect(await audited("job.retried")).toEqual([{ detail: "purge" }]);
    expect((await act("retry-job", "twice")).text).toContain("déjà été relancée ou écartée");
    await expect
      .poll(async () => (await get("/admin/database/retention")).text)
      .toContain("Dernier passage le");
  });

  async function asAdmin(send: (queue: string, messages: unknown) => void) {
    const queues = ["JOBS", "FEEDS", "BACKTESTS"].map((name) => [
      name,
      { sendBatch: async (messages) => send(name, messages) },
    ]);
    const actor = { kind: "member", id: admin.id, roles: ["admin"], credential: { kind: "job" } };
    return { ...(await site.system()), actor, bindings: Object.fromEntries(queues) } as never;
  }

  it.each([
    ["JOBS", { kind: "send-mail", id: "m" }],
    ["FEEDS", { kind: "sync-customer", id: "c" }],
    ["BACKTESTS", { kind: "play-backtest", id: "b", rank: 2 }],
  ])("go back to %s", async (queue, body) => {
    const send = vi.fn();
    await bury(queue, body);
    await retryDeadJob(await asAdmin(send), { messageId: queue });
    expect(send.mock.calls).toEqual([[queue, [{ body }]]]);
  });

  it("are kept when the queue refuses them", async () => {
    await bury("kept", { kind: "purge" });
    const ctx = await asAdmin(() => {
      throw new Error("queue down");
    });
    await expect(retryDeadJob(ctx, { messageId: "kept" })).rejects.toThrow("queue down");
    expect(await rows(site, "select job from dead_jobs")).toEqual([{ job: '{"kind":"purge"}' }]);
  });

  it("never replay old prices, and can be dismissed by kind", async () => {
    for (let n = 0; n < 30; n++) await bury(`ticks-${n}`, { kind: "ticks", moves: [] });
    expect(lines(await get(`${JOBS}?page=2`), "Tâches abandonnées")).toHaveLength(6);
    expect((await act("retry-job", "ticks-0")).text).toContain("ne peut pas être relancée");
    await act("dismiss-kind", "ticks-0");
    expect(await rows(site, "select message_id from dead_jobs")).toEqual([{ message_id: "kept" }]);
  });
});

describe("the database", () => {
  it("is measured daily or on request, and not by its page", async () => {
    const users = async () => lines(await get("/admin/database?search=users"), "Tables")[0];
    const startMs = Date.now();
    await takeMeasurements(await systemAt(site, startMs), {});
    expect(await users()).toMatch(/^users \| 1 \| \d+ Ko$/);

    await register(site);
    await takeMeasurements(await systemAt(site, startMs + HOUR_MS), {});
    expect(await users()).toContain("users | 1 |");
    await takeMeasurements(await systemAt(site, startMs + DAY_MS), {});
    expect(await users()).toContain("users | 2 |");

    await register(site);
    await refresh("/admin/database");
    expect(await users()).toContain("users | 3 |");
    expect(await audited("database.measured")).toHaveLength(1);
  });

  it("is counted without dbstat, and where ids are times", async () => {
    for (const day_ms of [0, 1e12])
      await insert(site, "euro_rates", { day_ms, usd_per_eur: 1, source: "ecb" });
    const { db } = await site.system();
    const all = db.all.bind(db);
    vi.spyOn(db, "all").mockImplementation((query) =>
      JSON.stringify(query).includes("dbstat")
        ? (Promise.reject(new Error("no such table")) as never)
        : all(query),
    );
    const { tables } = await measureTables(db);
    expect(tables).toContainEqual({ name: "euro_rates", rows: 2, isEstimate: false, bytes: null });
  });

  it("finds the candles that a series lacks", async () => {
    await storeCloses(site, "GAP-USD", [1, 2, 3], { endMs: Date.parse("2025-03-10T03:00Z") });
    await storeCloses(site, "GAP-USD", [4, 5], { endMs: Date.parse("2025-03-10T10:00Z") });
    const page = await refresh("/admin/database/candles");
    expect(lines(page, "Bougies par série")[0]).toMatch(/^GAP-USD 1 h.* \| 5 \| 5 \|/);
    expect(lines(await get("/admin/database/candles/GAP-USD/1h"), "Trous de la série")).toEqual([
      "10 mars 2025 à 03:00 | 10 mars 2025 à 08:00 | 5",
    ]);
    expect((await get("/admin/database/candles/GAP-USD/2h")).status).toBe(404);
  });

  it("remembers what each retention rule last deleted", async () => {
    for (const id of ["old-1", "old-2"]) await bury(id, { kind: "purge" }, 1);
    await purgeExpired(await site.system(), {});
    await purgeExpired(await site.system(), {});
    const rules = lines(await get("/admin/database/retention"), "Règles de conservation");
    expect(rules.filter((rule) => !rule.endsWith("Aucune"))).toEqual([
      expect.stringMatching(/^Tâches abandonnées \| 30 jours \| 2 lignes le /),
    ]);
  });

  it("is compared with the migrations that were shipped", async () => {
    expect((await get("/admin/database/migrations")).text).toMatch(
      /(\d+) appliquées sur \1 livrées/,
    );
    await rows(site, "update __drizzle_migrations set created_at = 1 where rowid = 1");
    expect(lines(await get("/admin/database/migrations"), "Migrations").slice(0, 2)).toEqual([
      expect.stringContaining("À appliquer | 0000_initial"),
      expect.stringContaining("Inconnue de cette version"),
    ]);
    expect((await get("/admin/dashboard")).text).toContain("ne sont pas à la même version");
  });
});

describeInBrowser("in a browser", () => {
  it("goes from the dashboard to a dead job, retries it, and prints a report", async () => {
    const page = await signedIn(site, admin);
    await hydrated(page, "/admin/dashboard");
    expect(await axeViolations(page)).toEqual([]);
    await page.getByRole("link", { name: /tâche abandonnée/ }).click();
    await page.getByRole("button", { name: "Relancer" }).click();
    await see(page.getByText("Aucune tâche abandonnée")).toBeVisible();

    await page.getByRole("link", { name: "Statistiques" }).click();
    await page.getByRole("link", { name: "7 jours" }).click();
    await page.getByRole("button", { name: "Actualiser" }).click();
    await see(page.getByRole("main")).toContainText(/Adresse confirmée\s*3\s·\s100/);

    await page.getByRole("link", { name: "Rapports" }).click();
    await page.getByRole("link", { name: "Recettes" }).click();
    await page.emulateMedia({ media: "print" });
    await see(page.getByRole("cell", { name: "Recettes nettes HT" })).toBeVisible();
    await see(page.getByRole("button", { name: "Afficher" })).toBeHidden();
  });
});
