import { LOOPBACK } from "../launch/port.js";
import type { ServeOptions } from "../launch/settings.js";

/** Warnings come last, where no progress line can push them off the screen. */
export function announce(options: ServeOptions, warnings: string[]): void {
  const { port, dataDir, settings, isLive } = options;
  const url = `http://${LOOPBACK}:${port}`;
  const mail = settings.RESEND_API_KEY ? "sent through Resend" : `${url}/dev/mailbox`;
  console.log(`\nVigie is ready at ${url}\n  Mail: ${mail}\n  Data: ${dataDir}\n`);
  if (isLive) console.log(`Markets arrive most traded first. Follow them at ${url}/admin.\n`);
  if (warnings.length > 0) console.error(`${warnings.join("\n")}\n`);
}
