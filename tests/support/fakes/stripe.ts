import { createHmac } from "node:crypto";
import { PLANS } from "~/domain/plans";
import { newId, StripeAccount, type StripeEvent } from "./stripe-account";

/** A reserved name: a browser that got past the test's interception would reach nobody. */
export const HOSTED_ORIGIN = "https://checkout.stripe.test";

const LISTS = {
  prices: "price",
  subscriptions: "subscription",
  invoices: "invoice",
  charges: "charge",
  disputes: "dispute",
  invoice_payments: "invoice_payment",
  "billing_portal/configurations": "billing_portal.configuration",
  "tax/registrations": "tax.registration",
};

/** Stripe's API over a `StripeAccount`, its signed webhooks, and a hosted Checkout page. */
export class FakeStripe extends StripeAccount {
  readonly host = "api.stripe.com";
  readonly env = { STRIPE_SECRET_KEY: "sk_test_fake", STRIPE_WEBHOOK_SECRET: "whsec_fake" };
  /** Calls that match, as `POST refunds`, get a 503. */
  outage: RegExp | undefined;
  /** Whether Stripe Tax is on. */
  hasTax = true;
  /** Runs once an answer is fixed and before it leaves, to make it late. */
  beforeAnswer: ((call: string) => unknown) | undefined;
  readonly #idempotent = new Map<string, string>();

  async handle(request: Request): Promise<Response> {
    const url = new URL(request.url);
    const call = `${request.method} ${url.pathname.replace("/v1/", "")}`;
    if (this.outage?.test(call)) return failure(503, "api_error");
    if (request.headers.get("authorization") !== `Bearer ${this.env.STRIPE_SECRET_KEY}`) {
      return failure(401, "invalid_request_error");
    }
    const params = unflatten(request.method === "POST" ? await request.text() : url.search);
    const key = request.headers.get("idempotency-key") ?? newId("key");
    const answer = this.#idempotent.get(key) ?? JSON.stringify(this.#answer(call, params));
    if (!answer) return failure(400, "invalid_request_error");
    this.#idempotent.set(key, answer);
    await this.beforeAnswer?.(call);
    return new Response(answer, { headers: { "Content-Type": "application/json" } });
  }

  /** An account that is ready to sell. */
  setUp(): void {
    for (const [plan, { name, priceCents }] of Object.entries(PLANS)) {
      const fields = { lookup_key: `vigie_${plan}_monthly`, metadata: { vigie_plan: plan } };
      this.#createPrice({
        ...fields,
        product: undefined,
        product_data: { name },
        unit_amount: priceCents,
      });
    }
    this.add("billing_portal.configuration", "bpc", { metadata: { vigie: "portal" } });
    this.add("tax.registration", "taxreg", { country: "FR" });
  }

  signed(event: StripeEvent, timeS = Math.floor(Date.now() / 1000)) {
    const body = JSON.stringify(event);
    const hmac = createHmac("sha256", this.env.STRIPE_WEBHOOK_SECRET).update(`${timeS}.${body}`);
    return { body, signature: `t=${timeS},v1=${hmac.digest("hex")}` };
  }

  /** Posts the waiting events in turn, and returns what the site said of each. */
  async deliver(site: { url: string }, events = this.events.splice(0)): Promise<string[]> {
    const answers: string[] = [];
    for (const event of events) {
      const { body, signature } = this.signed(event);
      const headers = { "Stripe-Signature": signature };
      const response = await fetch(`${site.url}/webhooks/stripe`, {
        method: "POST",
        body,
        headers,
      });
      answers.push(response.ok ? (await response.json()).data.status : String(response.status));
    }
    return answers;
  }

  /** Like Stripe, it delivers its events before sending the customer back. */
  async hostedPage(site: { url: string }, method: string, url: string): Promise<Response> {
    const session = this.get(url.split("/").at(-1) ?? "");
    if (method === "POST") {
      this.completeCheckout(session.id);
      await this.deliver(site);
      return Response.redirect(session.success_url, 303);
    }
    const euros = this.get(session.line_items[0].price).unit_amount / 100;
    const html = `<!doctype html><html lang="fr"><title>Faux Stripe</title><link rel="icon" href="data:,">
      <h1>${euros} € par mois</h1><form method="post"><button>S'abonner</button></form></html>`;
    return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  }

  /** Undefined is a refusal. */
  #answer(call: string, params) {
    const [, id] = /\/([a-z]+_[0-9a-f]{16})/.exec(call) ?? [];
    const object = id && this.get(id);
    if (id && !object) return undefined;
    const route = id ? call.replace(id, ":id") : call;
    if (call.startsWith("GET")) return object || this.#list(LISTS[call.slice(4)], params);

    switch (route) {
      case "POST customers":
        return this.add("customer", "cus", params);
      case "POST prices":
        return this.#createPrice(params);
      case "POST billing_portal/configurations":
        return this.add("billing_portal.configuration", "bpc", params);
      case "POST customers/:id":
        return Object.assign(object, { balance: Number(params.balance) });
      case "POST billing_portal/configurations/:id":
        return Object.assign(object, params);
      case "POST billing_portal/sessions":
        return withUrl(this.add("billing_portal.session", "bps", params));
      case "POST checkout/sessions":
        if (params.automatic_tax?.enabled === "true" && !this.hasTax) return undefined;
        if (Number(params.subscription_data?.trial_end) < this.nowS + 48 * 3600) return undefined;
        return withUrl(this.add("checkout.session", "cs", { ...params, status: "open" }));
      case "POST checkout/sessions/:id/expire":
        return object.status === "open" ? Object.assign(object, { status: "expired" }) : undefined;
      case "POST subscriptions/:id":
        return this.update(object, {
          cancel_at_period_end: params.cancel_at_period_end === "true",
        });
      case "DELETE subscriptions/:id":
        return object.status === "canceled" ? undefined : this.cancel(object);
      case "POST refunds": {
        const charge = this.get(params.charge);
        const amount = Number(params.amount);
        return charge.amount_refunded + amount <= charge.amount
          ? this.refund(charge, amount)
          : undefined;
      }
      default:
        throw new Error(`The Stripe fake does not know ${call}`);
    }
  }

  #list(object: string, { customer, charge, subscription, lookup_keys, payment, status }) {
    const data = this.all(object).filter(
      (each) =>
        (!customer || each.customer === customer) &&
        (!charge || each.charge === charge) &&
        (!subscription || each.parent.subscription_details.subscription === subscription) &&
        (!lookup_keys || Object.values(lookup_keys).includes(each.lookup_key)) &&
        (!payment || each.payment.payment_intent === payment.payment_intent) &&
        (status === "all" || each.status !== "canceled"),
    );
    return { object: "list", data, has_more: false };
  }

  #createPrice({ product, product_data, unit_amount, ...fields }) {
    const holder = this.all("price").find(({ lookup_key }) => lookup_key === fields.lookup_key);
    if (holder) holder.lookup_key = null;
    return this.add("price", "price", {
      ...fields,
      unit_amount: Number(unit_amount),
      product: product ?? this.add("product", "prod", product_data).id,
    });
  }
}

function withUrl(session) {
  return Object.assign(session, { url: `${HOSTED_ORIGIN}/${session.id}` });
}

function failure(status: number, type: string): Response {
  const headers = { "Stripe-Should-Retry": "false" };
  return Response.json({ error: { type, message: "Refused by the fake" } }, { status, headers });
}

/** `a[b][0]=c` becomes `{ a: { b: { 0: "c" } } }`. */
function unflatten(text: string) {
  const root = JSON.parse("{}");
  for (const [name, value] of new URLSearchParams(text)) {
    const keys = name.replaceAll("]", "").split("[");
    const last = keys.pop() ?? "";
    let node = root;
    for (const key of keys) node = node[key] ??= {};
    node[last] = value;
  }
  return root;
}
