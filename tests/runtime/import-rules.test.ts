import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { fromRoot } from "../../cli/launch/paths.js";
import { temporaryFolder } from "../support/folders";

/** A file, what it imports, and the rule that this breaks. */
const IMPORTS = [
  ["app/domain/pure.ts", "zod"],
  ["app/services/verb.ts", "~db/table"],
  ["db/table.ts", "~/domain/pure"],
  ["app/http/wrapper.ts", "~/services/verb"],
  ["app/routes/page.ts", "~/http/wrapper"],
  ["cli/task.ts", "~/services/verb"],
  ["app/routes/query.ts", "~db/table", "routes-imports"],
  ["app/root.tsx", "drizzle-orm", "no-database-in-pages"],
  ["app/services/upward.ts", "~/http/wrapper", "services-imports"],
  ["app/ui/smart.ts", "~/services/verb", "ui-imports"],
  ["app/domain/clock.ts", "node:fs", "domain-is-pure"],
  ["workers/app.ts", "../cli/task", "workers-imports"],
  ["cli/launch/early.js", "zod", "launcher-runs-before-install"],
  ["app/stray.ts", "~db/table", "every-file-has-a-layer"],
  ["app/copy/hen.ts", "./egg"],
  ["app/copy/egg.ts", "./hen", "no-cycles"],
];

it("reports each wrong import, and no other", () => {
  const cwd = temporaryFolder();
  symlinkSync(fromRoot("node_modules"), join(cwd, "node_modules"));
  for (const file of [".dependency-cruiser.cjs", "tsconfig.json"]) {
    cpSync(fromRoot(file), join(cwd, file));
  }
  for (const [file, specifier] of IMPORTS) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), `export * from "${specifier}";`);
  }

  const folders = ["app", "cli", "db", "workers"];
  const { status, stdout } = spawnSync("node_modules/.bin/depcruise", folders, {
    cwd,
    encoding: "utf8",
    env: { PATH: process.env.PATH, NO_COLOR: "1" },
  });
  const reported = [...stdout.matchAll(/error (\S+): (\S+)/g)].map(([, rule, file]) => [
    file,
    rule,
  ]);
  const wrong = IMPORTS.filter(([, , rule]) => rule).map(([file, , rule]) => [file, rule]);
  expect(reported.sort()).toEqual(wrong.sort());
  expect(status).not.toBe(0);
});
