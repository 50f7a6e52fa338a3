import { vi } from "vitest";

/** Far more cases than `npm test` has time for. */
export const IS_FULL = Boolean(process.env.FULL_SWEEP);

if (IS_FULL) vi.setConfig({ testTimeout: 600_000 });
