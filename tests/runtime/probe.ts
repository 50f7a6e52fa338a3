import { fileURLToPath } from "node:url";

export const PROBE = fileURLToPath(new URL("./probe.worker.js", import.meta.url));
