import type { BillingNotice } from "~db/schema/outbox";
import type { Write } from "../commit.server";
import type { Runtime } from "../context.server";
import { queueLetter } from "../outbox/queue-letter.server";

export function queueNotice(runtime: Runtime, notice: BillingNotice, aboutId: string): Write {
  return queueLetter(runtime, { kind: "billing", notice, aboutId });
}
