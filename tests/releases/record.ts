import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { DAY_MS } from "~/domain/durations";
import { furnishDemo } from "~/services/demo/furnish.server";
import { identifyBySession } from "~/services/identity/identify-session.server";
import { writeBackup } from "../../cli/backup/write";
import { version } from "../../package.json";
import { enableTwoFactors } from "../account-control/authenticator";
import { sceneOf } from "../billing/scene";
import { type Account, createKey, PASSWORD, registerThroughPages, rows } from "../support/accounts";
import { callApi } from "../support/api";
import { describeInBrowser, signedIn } from "../support/chromium";
import { FakeStripe } from "../support/fakes/stripe";
import { temporaryFolder } from "../support/folders";
import { useSite } from "../support/site";
import { ADMIN_TASKS } from "../tour/admin-tasks";
import { MEMBER_TASKS } from "../tour/member-tasks";
import type { Task } from "../tour/moves";
import { filesOf, publicInterface, type Release } from "./release";

const APP_SECRET = "the secret of a recorded test site";
const FAR_FUTURE_MS = Date.UTC(2100, 0);

const stripe = new FakeStripe();
const site = useSite({
  env: { ...stripe.env, APP_SECRET },
  fakes: [stripe],
  markets: ["BTC-USDT"],
});

describeInBrowser(`release ${version}`, () => {
  it("is recorded from a site that people have used", async () => {
    const files = filesOf(version);
    expect(existsSync(files.facts), "Raise the version in package.json first").toBe(false);
    const billing = sceneOf(site, stripe);
    const admin = await registerThroughPages(site);
    const member = await billing.member({ inTrial: true });
    await doTasks(member, "dashboard", MEMBER_TASKS, member);
    await doTasks(admin, "admin", ADMIN_TASKS, member);
    await billing.subscribe(await billing.member({ sponsor: member }));
    const { ctx } = await identifyBySession(
      await site.system(),
      member.browser.cookies.vigie_session,
    );
    await furnishDemo(ctx);
    const apiKey = await createKey(member);
    const { secret } = await enableTwoFactors(site, member);
    await site.runCron();
    await expect
      .poll(() => rows(site, "select 1 from backtests where status <> 'done'"))
      .toEqual([]);
    await makeLastingAndSmall(member);

    const release: Release = {
      appSecret: APP_SECRET,
      member: { email: member.email, password: PASSWORD, twoFactorSecret: secret, apiKey },
      admin: { email: admin.email, password: PASSWORD },
      ...publicInterface(),
      answers: await readAnswers(apiKey),
    };
    const backup = join(temporaryFolder(), "backup.db");
    await writeBackup(site.database, backup, 0);
    writeFileSync(files.database, gzipSync(readFileSync(backup), { level: 9 }));
    writeFileSync(files.facts, `${JSON.stringify(release)}\n`);
  });
});

async function doTasks(account: Account, area: string, tasks: Record<string, Task>, who: Account) {
  const page = await signedIn(site, account, { javaScript: false });
  for (const [name, task] of Object.entries(tasks)) {
    await page.goto(`/${area}/${name}`.replace(/\/$/, ""));
    await task(page, who);
  }
}

/** The member's plan must outlast the project, and years of candles would weigh on every clone. */
async function makeLastingAndSmall({ id }: Account) {
  await rows(site, "update entitlements set ends_at_ms = ? where user_id = ?", FAR_FUTURE_MS, id);
  const old = "timeframe <> '1d' and start_ms < ?";
  await rows(site, `delete from candle_chunks where ${old}`, Date.now() - 200 * DAY_MS);
  await rows(
    site,
    `update market_series set first_open_ms = max(first_open_ms, (select min(start_ms)
     from candle_chunks c where c.symbol = market_series.symbol and c.timeframe = market_series.timeframe))`,
  );
}

async function readAnswers(key: string) {
  const answers = {};
  async function read(path: string) {
    const { status, body } = await callApi(site, key, path);
    expect([path, status, body.data]).toEqual([path, 200, expect.not.toSatisfy(isEmpty)]);
    answers[path] = body.data;
    return body.data;
  }
  const [portfolio] = await read("/portfolios");
  await read(`/portfolios/${portfolio.id}/entries`);
  await read(`/tax/fr/${new Date().getFullYear() - 1}`);
  await read("/alerts");
  const [backtest] = await read("/backtests");
  await read(`/backtests/${backtest.id}`);
  const [conversation] = await read("/agent/conversations");
  await read(`/agent/conversations/${conversation.id}`);
  return answers;
}

function isEmpty(data: object) {
  return Object.keys(data).length === 0;
}
