import type { ConfigSource } from "./config";
import type { JobQueue } from "./queue.server";

export interface Bindings extends ConfigSource {
  JOBS: JobQueue;
  /** Bound by the local runtime alone, when it has no Resend key. */
  MAILBOX?: { fetch(url: string, init?: RequestInit): Promise<Response> };
}
