import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createClient } from "@libsql/client/web";
import { expect, it, onTestFinished } from "vitest";
import { serveDatabase } from "../../cli/database/endpoint";
import { runVigie } from "../support/command";
import { CLOUDFLARE_TOKEN, cloudflareFake } from "../support/fakes/cloudflare";
import { startFakeServer } from "../support/fakes/server";
import { temporaryFolder } from "../support/folders";

const SECRET = "s3cret".repeat(6);

/** An operator's folder, with an empty database and a fake Cloudflare on loopback. */
async function operator() {
  const cwd = temporaryFolder();
  const cloudflare = cloudflareFake();
  const server = await startFakeServer([cloudflare], (message) => expect.fail(message));
  const database = await serveDatabase({ file: join(cwd, "turso.db") });
  onTestFinished(() => Promise.all([server.stop(), database.close()]));
  const settings = {
    APP_URL: "https://vigie.example",
    APP_SECRET: SECRET,
    ADMIN_EMAILS: "admin@vigie.example",
    DATABASE_URL: database.url,
    DATABASE_AUTH_TOKEN: database.authToken,
    RESEND_API_KEY: "re_key",
    MAIL_FROM: "bonjour@vigie.example",
    CLOUDFLARE_API_TOKEN: CLOUDFLARE_TOKEN,
    CLOUDFLARE_ACCOUNT_ID: "account",
  };

  async function deploy(args = [], changes = {}) {
    const lines = Object.entries({ ...settings, ...changes }).map((pair) => pair.join("="));
    writeFileSync(join(cwd, ".prod.vars"), lines.join("\n"));
    const env = {
      HOME: cwd,
      CLOUDFLARE_API_BASE_URL: `${server.url}/api.cloudflare.com/client/v4`,
    };
    const command = await runVigie(["deploy", ...args], { cwd, env });
    const code = await command.exited;
    const output = command.output.stdout + command.output.stderr;
    expect(output).not.toContain(SECRET);
    return { code, output };
  }

  const db = createClient(database);
  const tables = async () => (await db.execute("select name from sqlite_master")).rows.length;
  return { deploy, cloudflare, db, tables };
}

it("names every missing setting at once", async () => {
  const { deploy } = await operator();
  const { code, output } = await deploy([], { ADMIN_EMAILS: "", RESEND_API_KEY: "" });
  expect(code).toBe(1);
  expect(output.match(/^ {2}\w+/gm)).toEqual(["  ADMIN_EMAILS", "  RESEND_API_KEY"]);
  expect((await deploy([], { APP_URL: "http://vigie.example" })).output).toContain("https://");
});

it("rehearses without contacting anything", async () => {
  const { deploy, cloudflare, tables } = await operator();
  expect(await deploy(["--dry-run"])).toEqual({
    code: 0,
    output: expect.stringMatching(/Dry run/),
  });
  expect([cloudflare.calls, await tables()]).toEqual([[], 0]);
});

it("refuses a database of simulated prices", async () => {
  const { deploy, cloudflare, db } = await operator();
  await db.execute("create table price_kind as select 'simulated' as kind");
  expect(await deploy()).toEqual({ code: 1, output: expect.stringMatching(/simulated prices/) });
  expect(cloudflare.calls).toEqual([]);
});

it("changes nothing when Cloudflare refuses the token", async () => {
  const { deploy, tables } = await operator();
  const { code, output } = await deploy([], { CLOUDFLARE_API_TOKEN: "wrong" });
  expect([code, await tables()]).toEqual([1, 0]);
  expect(output).toContain("Set CLOUDFLARE_API_TOKEN");
});

it("creates the missing queues, migrates, and uploads the worker with its secrets", async () => {
  const { deploy, cloudflare, tables } = await operator();
  cloudflare.queues.push("vigie-jobs");
  expect(await deploy()).toEqual({ code: 0, output: expect.stringMatching(/Deployed to/) });
  expect(cloudflare.queues).toEqual(expect.arrayContaining(["vigie-feeds", "vigie-dead-jobs"]));
  expect(new Set(cloudflare.queues).size).toBe(cloudflare.queues.length);
  expect(await tables()).toBeGreaterThan(40);

  const bindings = Object.fromEntries(cloudflare.upload.bindings.map((one) => [one.name, one]));
  expect(bindings.APP_SECRET).toMatchObject({ type: "secret_text", text: SECRET });
  expect(Object.keys(bindings).filter((name) => /CLOUDFLARE|RUNTIME/.test(name))).toEqual([]);
  expect(cloudflare.bodies["PUT /workers/scripts/vigie/domains/records"]).toContain(
    "vigie.example",
  );
  expect(cloudflare.bodies["PUT /workers/scripts/vigie/schedules"]).toContain("* * * * *");
}, 180_000);
