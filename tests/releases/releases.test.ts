import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { type Client, createClient } from "@libsql/client/web";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { serveDatabase } from "../../cli/database/endpoint";
import { migrateDatabase } from "../../cli/database/migrate";
import { codeAt } from "../account-control/authenticator";
import { signIn } from "../support/accounts";
import { callApi } from "../support/api";
import { createFolder, removeFolder, temporaryFolder } from "../support/folders";
import { type Site, startSite } from "../support/site";
import { Visitor } from "../support/visitor";
import { ADMIN_TASKS } from "../tour/admin-tasks";
import { MEMBER_TASKS } from "../tour/member-tasks";
import { filesOf, publicInterface, recordedReleases } from "./release";

describe.each(recordedReleases())("what release %s left", (version, release) => {
  function unpack(folder: string): string {
    const file = join(folder, "release.db");
    writeFileSync(file, gunzipSync(readFileSync(filesOf(version).database)));
    return file;
  }

  let site: Site;
  beforeAll(async () => {
    const folder = createFolder();
    const env = { APP_SECRET: release.appSecret };
    site = await startSite({ env, markets: [], databaseFile: unpack(folder) });
    removeFolder(folder);
    return site.stop;
  });

  it("finds its migrations unedited, and its settings and routes still there", () => {
    const { migrations, settings, routes } = publicInterface();
    expect(migrations.slice(0, release.migrations.length)).toEqual(release.migrations);
    expect(release.settings.filter((name) => !settings.includes(name))).toEqual([]);
    expect(release.routes.filter((address) => !routes.includes(address))).toEqual([]);
  });

  // A migration that reshapes a table fails here. Compare that table in its new shape instead.
  it("keeps every value of every table through the migrations", async () => {
    const endpoint = await serveDatabase({ file: unpack(temporaryFolder()) });
    onTestFinished(endpoint.close);
    const db = createClient(endpoint);
    const queries = await selectEveryColumn(db);
    const read = async () => (await db.batch(queries, "read")).map(({ rows }) => rows);
    const before = await read();
    expect(before.filter((rows) => rows.length > 0).length).toBeGreaterThan(40);

    await migrateDatabase(endpoint);
    expect(await read()).toEqual(before);
    expect((await db.execute("pragma foreign_key_check")).rows).toEqual([]);
  });

  it.each(Object.entries(release.answers))("answers its API key at %s", async (path, data) => {
    const { body } = await callApi(site, release.member.apiKey, path);
    expect(body).toMatchObject({ data });
  });

  it("lets its member in with their password and second factor, to every page", async () => {
    const { email, password, twoFactorSecret } = release.member;
    const browser = new Visitor(site);
    const asked = await signIn(browser, email, password);
    // The next period's code, which is accepted: the current one may be the one recorded as used.
    const code = codeAt(twoFactorSecret, Date.now() + 30_000);
    await browser.submit(asked, "second-factor", { code });
    await expectPages(browser, "dashboard", [
      ...Object.keys(MEMBER_TASKS),
      "tax",
      "strategies/bots",
    ]);
  });

  it("lets its admin in, to every page", async () => {
    const browser = new Visitor(site);
    await signIn(browser, release.admin.email, release.admin.password);
    await expectPages(browser, "admin", Object.keys(ADMIN_TASKS));
  });
});

async function selectEveryColumn(db: Client): Promise<string[]> {
  const { rows } = await db.execute(`
    select t.name, group_concat('quote("' || c.name || '")') as columns
    from sqlite_master t, pragma_table_info(t.name) c
    where t.type = 'table' and t.name not in ('__drizzle_migrations', 'sqlite_sequence')
    group by t.name`);
  return rows.map(({ name, columns }) => `select ${columns} from "${name}" order by ${columns}`);
}

async function expectPages(browser: Visitor, area: string, names: string[]) {
  for (const path of names.map((name) => `/${area}/${name}`.replace(/\/$/, ""))) {
    expect(await browser.get(path)).toMatchObject({ status: 200, path });
  }
}
