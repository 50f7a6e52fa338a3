import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.{ts,tsx}"],
    // Limits against a hang, not targets. A hook may have to build the site first.
    testTimeout: 60_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 10_000 } },
    // One more than the cores, since a test spends part of its time waiting.
    maxWorkers: availableParallelism() + 1,
    // Loading the harness costs two seconds, so a process keeps it from one file to the next.
    isolate: false,
    setupFiles: ["tests/support/between-files.ts"],
  },
  resolve: {
    alias: {
      "~db": fileURLToPath(new URL("./db", import.meta.url)),
      "~": fileURLToPath(new URL("./app", import.meta.url)),
    },
  },
});
