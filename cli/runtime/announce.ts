import { LOOPBACK } from "../launch/port.js";
import type { ServeOptions } from "../launch/settings.js";

/** Warnings come last, where no progress line can push them off the screen. */
export function announce({ port, dataDir, settings }: ServeOptions, warnings: string[]): void {
  const url = `http://${LOOPBACK}:${port}`;
  const mail = settings.RESEND_API_KEY ? "sent through Resend" : `${url}/dev/mailbox`;
  console.log(`\nVigie is ready at ${url}\n  Mail: ${mail}\n  Data: ${dataDir}\n`);
  if (warnings.length > 0) console.error(`${warnings.join("\n")}\n`);
}
