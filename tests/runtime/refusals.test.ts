import { expect, it } from "vitest";
import { parseCommandLine } from "../../cli/launch/command-line.js";
import { runVigie } from "../support/command";
import { freePort } from "../support/ports";
import { openEndpoint } from "./endpoint";
import { PROBE } from "./probe";

async function refusal(args, env) {
  const vigie = await runVigie(args, { env });
  expect(await vigie.exited).toBe(1);
  expect(vigie.output.stderr).toMatch(/^vigie: .*\n$/);
  return vigie.output.stderr;
}

it.each([
  ["strat", 'Unknown command "strat"'],
  ["start --fast", 'Unknown option "--fast"'],
  ["start now", 'Unknown argument "now"'],
  ["start --live=no", "--live takes no value"],
  ["start --history", "--history needs the path"],
  ["start --history nowhere", "nowhere does not exist"],
])("refuses `vigie %s` in one line", async (line, message) => {
  expect(await refusal(line.split(" "))).toContain(message);
});

it.each([
  ["PORT", "http"],
  ["PORT", "70000"],
  ["DATA_DIR", PROBE],
  ["APP_SECRET", "short"],
  ["DATABASE_URL", "file:local.db"],
  ["OUTBOUND_URL", "https://outside.invalid"],
])("refuses a bad %s in one line", async (name, value) => {
  expect(await refusal(["start"], { [name]: value })).toContain(`vigie: ${name} `);
});

it("names a database that refuses it, without the SQL or the token", async () => {
  const port = await freePort();
  await openEndpoint({ port });
  const env = { DATABASE_URL: `http://127.0.0.1:${port}`, DATABASE_AUTH_TOKEN: "wrong" };
  expect(await refusal(["start"], env)).toBe(
    `vigie: Cannot migrate the database at 127.0.0.1:${port}: Server returned HTTP status 401\n`,
  );
});

it("prints its help", async () => {
  const vigie = await runVigie(["start", "--help"]);
  expect(await vigie.exited).toBe(0);
  expect(vigie.output.stdout).toMatch(/^Usage: vigie/);
});

it("takes --history several times, in both spellings", () => {
  expect(parseCommandLine(["start", "--history", "a", "--history=b"])).toEqual({
    name: "start",
    historyPaths: ["a", "b"],
    isLive: false,
  });
});
