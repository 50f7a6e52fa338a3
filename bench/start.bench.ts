import { it } from "vitest";
import { runVigie } from "../tests/support/command";
import { temporaryFolder } from "../tests/support/folders";
import { hasSharedData, sharedDataPath } from "../tests/support/shared-data";
import { report } from "./report";

async function timeStarts(label: string, args: string[]): Promise<void> {
  const cwd = temporaryFolder();
  for (const which of ["first", "next"]) {
    const command = await runVigie(["start", ...args], { cwd });
    const startMs = performance.now();
    await command.ready();
    report(`${label}, ${which} start, s`, (performance.now() - startMs) / 1000, { atMost: 20 });
    await command.stop();
  }
}

it("starts on the simulated market", () => timeStarts("simulated", []));

it.skipIf(!hasSharedData)("starts on real candles", () =>
  timeStarts("history", ["--history", sharedDataPath("candles")]),
);
