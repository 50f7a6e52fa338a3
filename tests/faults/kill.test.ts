import { join } from "node:path";
import Database from "libsql";
import { expect, it, onTestFinished, vi } from "vitest";
import { confirmationLink, createKey, newEmail, signUp } from "../support/accounts";
import { callApi } from "../support/api";
import { FEW_PRICES, runVigie } from "../support/command";
import { FakeResend } from "../support/fakes/resend";
import { startFakeServer } from "../support/fakes/server";
import { temporaryFolder } from "../support/folders";
import { freePort } from "../support/ports";
import { Visitor } from "../support/visitor";
import { Line } from "./line";
import { DEPOSIT, mailsTo, withResend } from "./scene";

const WRITERS = 4;
const ACKNOWLEDGED_BEFORE_KILL = 20;
const PATIENT = { timeout: 30_000 };

it("loses nothing acknowledged to kill -9, and doubles nothing sent again", {
  timeout: 180_000,
}, async () => {
  const resend = new FakeResend();
  const mail = new Line(resend);
  const outside = await startFakeServer([mail], (problem) => expect.soft(problem).toBeUndefined());
  onTestFinished(outside.stop);
  const env = { ...resend.env, OUTBOUND_URL: outside.url, DATA_DIR: temporaryFolder() };

  async function start() {
    const PORT = String(await freePort());
    const vigie = await runVigie(["start", ...FEW_PRICES], { env: { ...env, PORT } });
    await vigie.ready();
    return vigie;
  }

  const first = await start();
  const [browser, email] = [new Visitor(first), newEmail()];
  await signUp(browser, email);
  const link = await confirmationLink(withResend(first, resend), email);
  await browser.submit(await browser.get(link), "confirm-email");
  const key = await createKey({ id: "", email, browser }, "write");
  const portfolio = `/portfolios/${(await callApi(first, key, "/portfolios")).body.data[0].id}`;
  const deposit = (site, note) =>
    callApi(site, key, `${portfolio}/entries`, "POST", { ...DEPOSIT, note }, note);

  // At the kill, one mail has left unbeknown to the site, and another has not.
  const newcomers = [newEmail(), newEmail()];
  mail.cut("done-then-hang", new RegExp(newcomers[0]));
  mail.cut("hang", new RegExp(newcomers[1]));
  for (const newcomer of newcomers) {
    expect((await signUp(new Visitor(first), newcomer)).text).toContain("Compte créé");
  }
  await vi.waitUntil(() => mailsTo(resend, newcomers[0]).length > 0, PATIENT);

  const acknowledged: string[] = [];
  async function writeUntilKilled(writer: number): Promise<string> {
    for (let rank = 0; ; rank++) {
      const note = `${writer}-${rank}`;
      const answer = await deposit(first, note).catch(() => null);
      if (answer?.status !== 200) return note;
      if (acknowledged.push(note) === ACKNOWLEDGED_BEFORE_KILL) first.child.kill("SIGKILL");
    }
  }
  const unanswered = await Promise.all(
    Array.from({ length: WRITERS }, (_, i) => writeUntilKilled(i)),
  );
  expect(acknowledged.length).toBeGreaterThanOrEqual(ACKNOWLEDGED_BEFORE_KILL);
  await first.exited;

  const file = new Database(join(env.DATA_DIR, "vigie.db"));
  expect(file.prepare("pragma integrity_check").pluck().all()).toEqual(["ok"]);
  // As two minutes would: the dead process's claim on its mail runs out.
  file.exec("update outbox set due_at_ms = 0 where status = 'pending'");
  mail.mend();

  const second = await start();
  onTestFinished(() => void file.close());
  async function notes() {
    const { body } = await callApi(second, key, `${portfolio}/entries`);
    return body.data.map(({ note }) => note).sort();
  }
  expect(await notes()).toEqual(expect.arrayContaining(acknowledged));

  for (const note of unanswered) expect((await deposit(second, note)).status).toBe(200);
  const all = [...acknowledged, ...unanswered].sort();
  expect(await notes()).toEqual(all);
  const { body } = await callApi(second, key, `${portfolio}/holdings`);
  expect(JSON.stringify(body.data)).toContain(`"quantity":"${all.length}"`);

  const waiting = () => file.prepare("select id from outbox where status <> 'sent'").all();
  await expect.poll(waiting, PATIENT).toEqual([]);
  expect(newcomers.map((newcomer) => mailsTo(resend, newcomer).length)).toEqual([1, 1]);
});
