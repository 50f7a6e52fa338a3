import { existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createClient } from "@libsql/client/web";
import Database from "libsql";
import { expect, it, onTestFinished } from "vitest";
import { serveDatabase } from "../../cli/database/endpoint";
import { register, signIn } from "../support/accounts";
import { runVigie } from "../support/command";
import { temporaryFolder } from "../support/folders";
import { useSite } from "../support/site";
import { Visitor } from "../support/visitor";

const site = useSite({ markets: ["BTC-USDT"] });
const overHttp = () => ({
  DATABASE_URL: site.database.url,
  DATABASE_AUTH_TOKEN: site.database.authToken,
});

async function vigie(args, options) {
  const command = await runVigie(args, options);
  return { code: await command.exited, ...command.output };
}

/** The schema, and every value of every table with its type. */
async function contents(client) {
  const schema = await client.execute("select type, name, sql from sqlite_master order by name");
  const found = { schema: schema.rows.map(({ sql }) => sql) };
  for (const { name } of schema.rows.filter(({ type }) => type === "table")) {
    const columns = await client.execute("select name from pragma_table_info(?)", [name]);
    const values = columns.rows.map((column) => `quote("${column.name}")`).join();
    const { rows } = await client.execute(`select ${values} from "${name}" order by rowid`);
    found[name] = rows.map((row) => Array.from(row).join());
  }
  found.sqlite_sequence.sort();
  return found;
}

async function contentsOfFile(file) {
  const endpoint = await serveDatabase({ file });
  return contents(createClient(endpoint)).finally(endpoint.close);
}

it("restores every table of a running site into a new folder, and backs that up in turn", async () => {
  await register(site);
  await site.db.batch([
    "create table odd (id integer primary key autoincrement, value)",
    `insert into odd (value) values (9007199254740993), (1.0), ('é''"'), (x''), (null), (0)`,
    "insert into odd (value) select randomblob(900000) from odd",
    "with n(i) as (select 1 union select i + 1 from n where i < 25000) insert into odd (value) select i from n",
    "delete from odd where id > 25000",
  ]);
  await site.db.execute("update odd set value = length(value) where id > 9 and id < 13");
  onTestFinished(() => site.db.execute("drop table odd"));
  await expect.poll(async () => (await contents(site.db)).outbox.join()).not.toContain("pending");
  const cwd = temporaryFolder();

  const saved = await vigie(["backup", "first.db"], { cwd, env: overHttp() });
  expect(saved).toMatchObject({ code: 0, stdout: expect.stringContaining("Keep APP_SECRET") });
  expect(statSync(join(cwd, "first.db")).mode & 0o077).toBe(0);
  expect(await vigie(["restore", "first.db"], { cwd })).toMatchObject({ code: 0, stderr: "" });
  const original = await contents(site.db);
  expect(original.candle_chunks.length).toBeGreaterThan(0);
  expect(await contentsOfFile(join(cwd, ".data/simulated/vigie.db"))).toEqual(original);

  expect((await vigie(["backup"], { cwd })).code).toBe(0);
  const files = readdirSync(join(cwd, "backups"));
  expect(files).toEqual([expect.stringMatching(/^vigie-.*Z\.db$/)]);
  expect(await contentsOfFile(join(cwd, "backups", files[0]))).toEqual(original);
});

it("replaces a running site's database only when told to, and keeps what it replaces", async () => {
  const options = { cwd: temporaryFolder(), env: { ...overHttp(), APP_SECRET: "a".repeat(32) } };
  const before = await register(site);
  await vigie(["backup", "b.db"], options);
  const after = await register(site);

  expect((await vigie(["restore", "b.db"], options)).stderr).toContain("Add --replace");
  expect((await after.browser.get("/dashboard")).path).toBe("/dashboard");

  options.env.APP_SECRET = "b".repeat(32);
  const restored = await vigie(["restore", "b.db", "--replace"], options);
  expect(restored).toMatchObject({ code: 0, stderr: expect.stringContaining("backup's secret") });
  expect((await after.browser.get("/dashboard")).path).toBe("/auth");
  expect((await signIn(new Visitor(site), before.email)).path).toBe("/dashboard");
  const kept = /replaces to (.*)/.exec(restored.stdout)[1];
  expect((await contentsOfFile(kept)).users.join()).toContain(after.email);
});

it("refuses what it cannot do safely, in one line", async () => {
  const cwd = temporaryFolder();
  await vigie(["backup", "later.db"], { cwd, env: overHttp() });
  const later = new Database(join(cwd, "later.db"));
  later.exec(`insert into __drizzle_migrations (hash, created_at) values ('x', 9e12);
    pragma wal_checkpoint(truncate)`);
  later.close();
  writeFileSync(join(cwd, "text.db"), "not a database, although it is long enough".repeat(9));

  for (const [args, message, env] of [
    [["backup"], "There is no database in"],
    [["backup", "--deployed"], "DATABASE_URL is not set in .prod.vars"],
    [["backup", "later.db"], "already exists", overHttp()],
    [["backup", "no.db"], "HTTP status 401", { ...overHttp(), DATABASE_AUTH_TOKEN: "x" }],
    [["restore"], "restore needs the file"],
    [["restore", "no.db"], "does not exist"],
    [["restore", "text.db"], "is not a usable backup"],
    [["restore", "later.db"], "a later version of Vigie"],
  ]) {
    const { code, stderr } = await vigie(args, { cwd, env });
    expect([code, stderr]).toEqual([1, expect.stringMatching(`^vigie: .*${message}.*\n$`)]);
  }
  expect(existsSync(join(cwd, ".data"))).toBe(false);
});
