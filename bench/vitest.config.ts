import { defineConfig } from "vitest/config";
import base from "../vitest.config";

/** Benchmarks borrow the tests' harness, and run one at a time so that none disturbs another. */
export default defineConfig({
  resolve: base.resolve,
  test: {
    include: ["bench/*.bench.ts"],
    fileParallelism: false,
    testTimeout: 900_000,
    hookTimeout: 900_000,
    reporters: [["default", { summary: false }]],
  },
});
