import { randomBytes } from "node:crypto";
import Papa from "papaparse";
import { Webhook } from "standardwebhooks";
import { beforeAll, beforeEach, describe, expect, it, vi } from "vitest";
import { DAY_MS, MINUTE_MS } from "~/domain/durations";
import { BATCH_PAUSE_MS } from "~/domain/newsletter/campaign";
import { sendCampaignBatch } from "~/services/campaigns/send.server";
import { type Account, register, rows } from "../support/accounts";
import { FakeResend } from "../support/fakes/resend";
import { useSite } from "../support/site";
import { Visitor } from "../support/visitor";
import { AS_ONE_LINE, HOSTILE_LINE, HOSTILE_TEXT } from "./typed";

const resend = new FakeResend();
const site = useSite({ fakes: [resend] });
const SECRET = `whsec_${randomBytes(24).toString("base64")}`;
const AREA = "/admin/notifications";
let admin: Account;

beforeAll(async () => {
  admin = await register(site);
  await site.restart({ ...resend.env, RESEND_WEBHOOK_SECRET: SECRET });
  site.expectErrors(/Sending a campaign failed|\[Resend API Error\]/);
});

beforeEach(async () => {
  for (const table of ["newsletter_subscribers", "campaigns", "outbox"])
    await rows(site, `delete from ${table}`);
  resend.mails.length = 0;
  resend.batchTimesMs.length = 0;
});

function subscribe(count: number) {
  return rows(
    site,
    `with recursive n(i) as (select 1 union all select i + 1 from n where i < ?)
     insert into newsletter_subscribers (id, email, source, subscribed_at_ms)
     select printf('s%03d', i), printf('s%03d@example.fr', i), '/', 0 from n`,
    count,
  );
}

async function press(path: string, form: string, fields = {}) {
  return admin.browser.submit(await admin.browser.get(path), form, fields);
}

const draft = (fields = {}) =>
  press(`${AREA}/campaigns`, "create-campaign", {
    subject: "Nouveautés",
    body: "Texte",
    ...fields,
  });
const until = (condition: string) =>
  vi.waitFor(
    async () =>
      expect(await rows(site, `select 1 from campaigns where ${condition}`)).toHaveLength(1),
    40_000,
  );
const recipients = () => resend.mails.map(({ to }) => to[0]);

/** As a worker that died during the first batch leaves it, once its lease is over. */
function leaveCrashed(batchEnd: string, triedAtMs: number) {
  return rows(
    site,
    `update campaigns set status = 'sending', started_at_ms = 1, cursor = '', sent_count = 0,
     batch_end = ?, batch_tried_at_ms = ?, due_at_ms = 0`,
    batchEnd,
    triedAtMs,
  );
}

describe("a campaign", () => {
  it("is previewed, tested and sent as text, and one click unsubscribes", async () => {
    expect((await draft({ link_label: "Voir", link_url: "javascript:alert(1)" })).text).toContain(
      "commence par https://",
    );
    const page = await draft({
      subject: HOSTILE_LINE,
      body: HOSTILE_TEXT,
      link_label: "<i>Voir",
      link_url: 'https://example.fr/"><img',
    });
    expect(page.html).not.toContain("<img src=x");
    expect((await admin.browser.submit(page, "start")).text).toContain("aucun abonné");
    await admin.browser.submit(page, "test");
    await vi.waitFor(
      () =>
        expect(resend.mails).toMatchObject([
          { to: [admin.email], subject: `[Test] ${AS_ONE_LINE}` },
        ]),
      20_000,
    );

    await subscribe(1);
    await Promise.all([1, 2].map(() => admin.browser.submit(page, "start")));
    await until("status = 'done'");
    expect(recipients()).toEqual([admin.email, "s001@example.fr"]);
    const { subject, html, headers = {} } = resend.mails[1];
    expect([subject, /<img|<i>|<\/script/.test(html ?? "")]).toEqual([AS_ONE_LINE, false]);
    expect(headers["List-Unsubscribe-Post"]).toBe("List-Unsubscribe=One-Click");
    const body = new URLSearchParams("List-Unsubscribe=One-Click");
    const answer = await fetch(headers["List-Unsubscribe"].slice(1, -1), { method: "POST", body });
    expect([answer.status, await rows(site, "select id from newsletter_subscribers")]).toEqual([
      200,
      [],
    ]);
    expect((await admin.browser.submit(page, "edit-campaign")).status).toBe(409);
  });

  it("reaches each address once, at its pace, through a limit and a lost answer", async () => {
    await subscribe(152);
    await rows(site, "update newsletter_subscribers set stop_cause = 'bounce' where id = 's007'");
    await rows(site, "update newsletter_subscribers set email = 'refused' where id = 's140'");
    resend.failNext({ status: 429 }, "lost-answer");
    const { path } = await press((await draft()).path, "start");
    await rows(
      site,
      "insert into newsletter_subscribers values ('z', 'late@example.fr', '/', ?, null)",
      Date.now() + 1,
    );
    await site.runCron();
    await until("status = 'done'");

    const sent = recipients();
    expect([sent.length, new Set(sent).size]).toEqual([150, 150]);
    expect(sent.filter((to) => /s007|late/.test(to))).toEqual([]);
    const gaps = resend.batchTimesMs
      .slice(1)
      .map((timeMs, index) => timeMs - resend.batchTimesMs[index]);
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(BATCH_PAUSE_MS);
    expect((await admin.browser.get(path)).text).toMatch(
      /150 envois sur 151 .*refusées par Resend : 1\./,
    );
  });

  it("repeats nothing after a crash, even if the list has changed since", async () => {
    await subscribe(3);
    await press((await draft()).path, "start");
    await until("status = 'done'");
    await leaveCrashed("s003", Date.now());
    await rows(
      site,
      "update newsletter_subscribers set id = 's004', email = 's004@example.fr' where id = 's002'",
    );
    await site.runCron();
    await until("status = 'done'");
    expect(recipients()).toEqual([1, 2, 3, 4].map((n) => `s00${n}@example.fr`));
  });

  it("gives up a doubtful batch once Resend has forgotten its key", async () => {
    await subscribe(3);
    await draft();
    await leaveCrashed("s002", Date.now() - DAY_MS);
    await site.runCron();
    await until("status = 'done' and unsure_count = 2");
    expect(recipients()).toEqual(["s003@example.fr"]);
  });

  it("waits for other mail, and sends nothing while paused", async () => {
    await subscribe(1);
    const soonMs = Date.now() + 1.9 * MINUTE_MS;
    await rows(site, "insert into outbox values ('first', '{}', 'pending', 1, ?, null, 0)", soonMs);
    const { path } = await press((await draft()).path, "start");
    await until(`due_at_ms between 1 and ${Date.now() + MINUTE_MS}`);
    expect((await press(path, "pause")).text).toContain("En pause");
    await rows(site, "delete from outbox");

    const ctx = await site.system();
    const config = { ...ctx.config, resendApiKey: undefined };
    await sendCampaignBatch(
      { ...ctx, config, nowMs: ctx.nowMs + DAY_MS },
      { id: path.split("/").at(-1) ?? "" },
    );
    await until("batch_end is null and cursor = ''");
    expect(resend.batchTimesMs).toEqual([]);

    await press(path, "resume");
    await until("status = 'done'");
    expect(recipients()).toEqual(["s001@example.fr"]);
  });
});

describe("subscribers", () => {
  function report(type: string, data: object, { secret = SECRET, at = new Date() } = {}) {
    const body = JSON.stringify({ type, data });
    const headers = {
      "svix-id": "msg_1",
      "svix-timestamp": String(Math.floor(at.getTime() / 1000)),
      "svix-signature": new Webhook(secret).sign("msg_1", at, body),
    };
    return fetch(`${site.url}/webhooks/resend`, { method: "POST", headers, body });
  }

  it("are stopped by a signed bounce or complaint, and by nothing else", async () => {
    await subscribe(4);
    const to = (n: number) => ({ to: [`S00${n}@example.fr`] });
    const answers = [
      await report("email.bounced", { ...to(1), bounce: { type: "Permanent" } }),
      await report("email.complained", to(2)),
      await report("email.bounced", { ...to(3), bounce: { type: "Transient" } }),
      await report("email.delivered", to(3)),
      await report("email.complained", to(4), { secret: `whsec_${"A".repeat(32)}` }),
      await report("email.complained", to(4), { at: new Date(Date.now() - DAY_MS) }),
      await fetch(`${site.url}/webhooks/resend`, { method: "POST", body: "{}" }),
    ];
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200, 400, 400, 400]);
    const stored = await rows(site, "select stop_cause from newsletter_subscribers order by id");
    expect(stored.map((row) => row.stop_cause)).toEqual(["bounce", "complaint", null, null]);
  });

  it("are paged, exported without a formula, and removed", async () => {
    await subscribe(30);
    await new Visitor(site).post("/newsletter", { email: "=1+1@example.fr", source: "/faq" });
    expect(
      (await admin.browser.get(`${AREA}/subscribers?page=2`)).dom.querySelectorAll("tbody tr"),
    ).toHaveLength(6);
    const { html } = await admin.browser.get(`${AREA}/subscribers.csv`);
    const { data } = Papa.parse<string[]>(html.trim(), { delimiter: ";" });
    expect([data.length, data[1][0], data[1][3]]).toEqual([32, "'=1+1@example.fr", "/faq"]);

    expect((await press(`${AREA}/subscribers?search=S012`, "remove")).text).toContain(
      "Aucun abonné",
    );
    const logged = await rows(site, "select action from audit_log where action like 'subscriber%'");
    expect(logged.map(({ action }) => action).sort()).toEqual([
      "subscriber.removed",
      "subscribers.exported",
    ]);
  });
});
