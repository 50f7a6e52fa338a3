import { OutboundError } from "~/platform/outbound.server";
import { setUpCatalogue } from "~/platform/stripe/catalogue.server";
import { STRIPE_EVENTS } from "~/platform/stripe/events.server";
import { CliError } from "../launch/cli-error.js";
import { LOOPBACK } from "../launch/port.js";
import type { ServeOptions } from "../launch/settings.js";
import { readGateway, rerouteFetch } from "../runtime/gateway";

/** Safe to run again: it only creates what is missing, or a price whose amount has changed. */
export async function run({ settings, port }: ServeOptions): Promise<void> {
  const { STRIPE_SECRET_KEY: secretKey, APP_URL: appUrl = `http://${LOOPBACK}:${port}` } = settings;
  if (!secretKey) throw new CliError("stripe-setup needs STRIPE_SECRET_KEY.");
  // No database is opened, so no address is spared the gateway but the site's own.
  const gateway = readGateway(settings, `http://${LOOPBACK}:${port}`);
  if (gateway) rerouteFetch(gateway);

  const steps = await setUpCatalogue({ secretKey }).catch((error) => {
    throw error instanceof OutboundError ? new CliError(error.message) : error;
  });
  for (const { name, id, isNew } of steps) {
    console.log(`${isNew ? "created" : "found  "}  ${name.padEnd(10)}  ${id}`);
  }
  console.log(`
In Stripe's dashboard, turn on Stripe Tax with your VAT registration. Then add the webhook endpoint
${appUrl}/webhooks/stripe, set its secret as STRIPE_WEBHOOK_SECRET, and give it these events:

${STRIPE_EVENTS.map((type) => `  ${type}`).join("\n")}`);
}
