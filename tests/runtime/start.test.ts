import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { expect, it } from "vitest";
import { ROOT } from "../../cli/launch/paths.js";
import { assertPortFree } from "../../cli/launch/port.js";
import { FEW_PRICES, runVigie } from "../support/command";
import { temporaryFolder } from "../support/folders";
import { freePort } from "../support/ports";
import { openEndpoint } from "./endpoint";

async function start(options?, args = ["start", ...FEW_PRICES]) {
  const vigie = await runVigie(args, options);
  await vigie.ready();
  return vigie;
}

async function health({ url }) {
  return (await fetch(`${url}/healthz`)).status;
}

function query(dataDir, sql) {
  const db = new Database(join(dataDir, "vigie.db"), { timeout: 5000 });
  const values = db.prepare(sql).pluck().all();
  db.close();
  return values;
}

it("prints its steps and address, stops cleanly, and finds its data again", async () => {
  const first = await start({}, ["start"]);
  const dataDir = join(first.cwd, ".data/simulated");
  expect(first.output.stdout).toMatch(/^Migrating the database.*Starting the worker/s);
  expect(first.output.stdout).toContain(`Vigie is ready at ${first.url}\n`);
  expect(await health(first)).toBe(200);
  expect(await first.stop("SIGINT")).toBe(0);

  const secret = readFileSync(join(dataDir, "secret"), "utf8");
  expect(statSync(join(dataDir, "secret")).mode & 0o777).toBe(0o600);
  const migrations = query(dataDir, "SELECT hash FROM __drizzle_migrations");
  query(dataDir, "CREATE TABLE kept AS SELECT 'still here'");

  const second = await start({ cwd: first.cwd, env: { PORT: first.port } }, ["start"]);
  expect(await second.stop("SIGTERM")).toBe(0);
  expect(readFileSync(join(dataDir, "secret"), "utf8")).toBe(secret);
  expect(query(dataDir, "SELECT hash FROM __drizzle_migrations")).toEqual(migrations);
  expect(query(dataDir, "SELECT * FROM kept")).toEqual(["still here"]);
});

it("runs beside another instance, but not on its port or its data", async () => {
  const [one, other] = await Promise.all([start(), start()]);
  const samePort = await runVigie(["start"], { env: { PORT: one.port } });
  const sameData = await runVigie(["start", ...FEW_PRICES], { cwd: one.cwd });

  expect([await samePort.exited, await sameData.exited]).toEqual([1, 1]);
  expect(samePort.output).toEqual({
    stdout: "",
    stderr: `vigie: Port ${one.port} is already in use. Choose another with PORT.\n`,
  });
  expect(sameData.output.stderr).toMatch(/^vigie: Another instance is using .*real\..*\n$/);
  expect([await health(one), await health(other)]).toEqual([200, 200]);
});

it("leaves neither its port nor its data locked after kill -9", async () => {
  const first = await start();
  await first.stop("SIGKILL");
  await expect.poll(() => assertPortFree(Number(first.port))).toBeUndefined();
  expect(await health(await start({ cwd: first.cwd, env: { PORT: first.port } }))).toBe(200);
});

it("ends with an error if workerd dies", async () => {
  const vigie = await start();
  const workerd = execFileSync("pgrep", ["-P", String(vigie.child.pid), "workerd"]);
  process.kill(Number(workerd), "SIGKILL");
  expect(await vigie.exited).toBe(1);
  expect(vigie.output.stderr).toContain("vigie: The Workers runtime stopped unexpectedly.");
});

it("stops when `npm start` is told to", async () => {
  const vigie = await start(
    {
      program: ["npm", "--no-update-notifier"],
      cwd: ROOT,
      // Empty values hide the developer's own `.dev.vars`.
      env: { DATA_DIR: temporaryFolder(), DATABASE_URL: "", RESEND_API_KEY: "" },
    },
    ["start", "--", ...FEW_PRICES],
  );
  await vigie.stop();
  expect(vigie.output.stdout).toMatch(/Stopped\.\n$/);
});

it("reads .dev.vars, under the environment, and migrates a DATABASE_URL", async () => {
  const [cwd, port] = [temporaryFolder(), await freePort()];
  const { db } = await openEndpoint({ port, authToken: "token" });
  const lines = [`DATABASE_URL="http://127.0.0.1:${port}"`, "DATABASE_AUTH_TOKEN=token"];
  writeFileSync(join(cwd, ".dev.vars"), [...lines, "DATA_DIR=from-file"].join("\n"));

  expect(await health(await start({ cwd, env: { DATA_DIR: "from-env" } }))).toBe(200);
  expect((await db.execute("SELECT * FROM __drizzle_migrations")).rows).not.toEqual([]);
  const paths = ["from-env", "from-file", "from-env/vigie.db"];
  expect(paths.filter((path) => existsSync(join(cwd, path)))).toEqual(["from-env"]);
});
