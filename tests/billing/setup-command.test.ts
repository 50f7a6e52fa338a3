import { expect, it, onTestFinished } from "vitest";
import { runVigie } from "../support/command";
import { startFakeServer } from "../support/fakes/server";
import { FakeStripe } from "../support/fakes/stripe";

async function setUp(stripe: FakeStripe, env = {}) {
  const outside = await startFakeServer([stripe], () => undefined);
  onTestFinished(outside.stop);
  const vigie = await runVigie(["stripe-setup"], {
    env: { OUTBOUND_URL: outside.url, ...stripe.env, ...env },
  });
  return { code: await vigie.exited, ...vigie.output };
}

it("creates the catalogue once, and replaces only a price that has changed", async () => {
  const stripe = new FakeStripe();
  const counts = () =>
    ["product", "price", "billing_portal.configuration"].map((kind) => stripe.all(kind).length);
  expect(await setUp(stripe)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("/webhooks/stripe"),
  });
  expect(
    stripe
      .all("price")
      .map((price) => `${price.unit_amount} ${price.tax_behavior}`)
      .sort(),
  ).toEqual(["14900 inclusive", "4900 inclusive", "49900 inclusive"]);
  expect(counts()).toEqual([3, 3, 1]);

  stripe.all("price")[0].unit_amount = 100;
  expect((await setUp(stripe)).stdout.match(/^created/gm)).toHaveLength(1);
  expect(counts()).toEqual([3, 4, 1]);
});

it("reports a refused key in one line that does not repeat it", async () => {
  const { code, stderr } = await setUp(new FakeStripe(), { STRIPE_SECRET_KEY: "sk_test_wrong" });
  expect([code, stderr]).toEqual([1, "vigie: Stripe: StripeAuthenticationError (HTTP 401)\n"]);
});
