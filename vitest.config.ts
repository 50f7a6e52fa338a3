import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.{ts,tsx}"],
    // Limits against a hang, not targets. A hook may have to build the site first.
    testTimeout: 60_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 10_000 } },
    // Vitest's default leaves one core idle, although most tests wait on workerd.
    maxWorkers: "100%",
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
