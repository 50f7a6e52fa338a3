import { execFile, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { fingerprint } from "../../cli/launch/fingerprint.js";
import { isInstalled } from "../../cli/launch/installed.js";
import { fromRoot } from "../../cli/launch/paths.js";
import { temporaryFolder } from "../support/folders";

function write(root, path, content) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), content);
}

const zod = { "node_modules/zod": { version: "4.0.0" } };
const vite = { "node_modules/vite": { version: "6.0.0", dev: true } };
const macOnly = { "node_modules/fsevents": { version: "2.0.0", optional: true } };

it.each([
  ["nothing", undefined, false],
  ["all but another platform's packages", { ...zod, ...vite }, true],
  ["no development packages", zod, false],
  ["another version", { ...vite, "node_modules/zod": { version: "3.0.0" } }, false],
])("judges an installation of %s", (_name, packages, expected) => {
  const root = temporaryFolder();
  const locked = { "": {}, ...zod, ...vite, ...macOnly };
  write(root, "package-lock.json", JSON.stringify({ packages: locked }));
  if (packages) write(root, "node_modules/.package-lock.json", JSON.stringify({ packages }));
  expect(isInstalled(root)).toBe(expected);
});

it("fingerprints the names and contents of the sources alone", () => {
  const root = temporaryFolder();
  const after = (change) => {
    change();
    return fingerprint(root, ["app", "missing"]);
  };
  const original = after(() => write(root, "app/ui/a.ts", "1"));
  expect(after(() => write(root, "app/ui/a.ts", "1"))).toBe(original);
  expect(after(() => write(root, "README.md", "1"))).toBe(original);
  const edited = after(() => write(root, "app/ui/a.ts", "2"));
  const moved = after(() => renameSync(join(root, "app/ui"), join(root, "app/copy")));
  expect(new Set([original, edited, moved]).size).toBe(3);
});

it("runs one build at a time, even after a process died building", async () => {
  const cwd = temporaryFolder();
  const holding = (work) => [
    "--input-type=module",
    "--eval",
    `import { appendFileSync as note } from "node:fs";
     import { setTimeout as sleep } from "node:timers/promises";
     import { withLock } from "${pathToFileURL(fromRoot("cli/launch/lock.js"))}";
     await Promise.all([1, 2].map(() => withLock("lock", async () => { ${work} })));`,
  ];
  expect(spawnSync(process.execPath, holding("process.exit(9)"), { cwd }).status).toBe(9);

  const work = holding('note("log", "("); await sleep(150); note("log", ")");');
  await Promise.all([1, 2, 3].map(() => promisify(execFile)(process.execPath, work, { cwd })));
  expect(readFileSync(join(cwd, "log"), "utf8")).toBe("()".repeat(6));
});
