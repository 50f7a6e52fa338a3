import { LOOPBACK } from "../launch/port.js";
import type { ServeOptions } from "../launch/settings.js";

export function announce({ port, dataDir, settings }: ServeOptions): void {
  const url = `http://${LOOPBACK}:${port}`;
  const mail = settings.RESEND_API_KEY ? "sent through Resend" : `${url}/dev/mailbox`;
  console.log(`\nVigie is ready at ${url}\n  Mail: ${mail}\n  Data: ${dataDir}\n`);
}
