import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { seedSimulatedRecord } from "~/services/signals/seed-simulated.server";
import { runVigie } from "../support/command";
import { temporaryFolder } from "../support/folders";
import { useSite } from "../support/site";

const site = useSite({ markets: ["BTC-USDT", "ETH-USDT"] });
let exported: string;

beforeAll(async () => {
  await seedSimulatedRecord(await site.system(), {});
  exported = await (await fetch(`${site.url}/performance/export.tsv`)).text();
});

function folderWith(text) {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, "vigie-signals.tsv"), text);
  return cwd;
}

async function verify(args, text = exported) {
  const command = await runVigie(["verify", ...args], { cwd: folderWith(text) });
  return { code: await command.exited, ...command.output };
}

const withOneLossTurned = () => exported.replace('"netReturn":-', '"netReturn":');

it("verifies a site, and a saved file against an older head", async () => {
  expect(await verify([site.url])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Verified: \d+ entries on simulated prices.*expectancy/s),
  });
  const head = exported.split("\n")[5].slice(0, 64).toUpperCase();
  const fromWindows = `\ufeff${exported.replaceAll("\n", "\r\n")}`;
  const { stdout } = await verify(["vigie-signals.tsv", "--head", head], fromWindows);
  expect(stdout).toContain("The given head is entry 5");
});

it.each([
  [["vigie-signals.tsv"], /NOT VERIFIED, line \d+: the hash does not match/, withOneLossTurned],
  [["vigie-signals.tsv"], /not an export/, () => "<html>"],
  [["vigie-signals.tsv", "--head", "0".repeat(64)], /rewritten or shortened/],
  [["vigie-signals.tsv", "--head", "abc"], /64 hexadecimal/],
  [["missing.tsv"], /Cannot read missing.tsv/],
  [[], /needs the address/],
])("fails in one line on %j: %s", async (args, message, text = () => exported) => {
  const { code, stderr } = await verify(args, text());
  expect(code).toBe(1);
  expect(stderr.trim().split("\n")).toEqual([expect.stringMatching(message)]);
});

it("can be done with sha256sum alone, by the manual's script", () => {
  const manual = readFileSync(new URL("../../docs/signals.md", import.meta.url), "utf8");
  const [, script] = /```bash\n(.*?)```/s.exec(manual);
  const run = (text) => execFileSync("bash", ["-c", script], { cwd: folderWith(text) }).toString();
  expect(run(exported)).toBe(`head ${exported.split("\n")[0].slice(-64)}\n`);
  expect(run(withOneLossTurned())).toMatch(/^entry \d+: wrong hash/);
});
