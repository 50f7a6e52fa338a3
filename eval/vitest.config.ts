import { defineConfig } from "vitest/config";
import base from "../vitest.config";

/** The evaluation borrows the tests' harness. A language model may take an hour over it. */
export default defineConfig({
  resolve: base.resolve,
  test: { include: ["eval/*.eval.ts"], testTimeout: 7_200_000, hookTimeout: 900_000 },
});
