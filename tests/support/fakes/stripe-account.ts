import { randomUUID } from "node:crypto";
import { addMonths } from "~/domain/billing/months";

export type StripeEvent = { id: string; object: "event"; type: string; data: { object: object } };
export type Card = { fingerprint?: string; email?: string; vatPercent?: number };

const DAY_S = 86_400;

export function newId(prefix: string): string {
  return `${prefix}_${randomUUID().replaceAll("-", "").slice(0, 16)}`;
}

/** The objects of a Stripe account, and what customers, banks and time do to them. */
export class StripeAccount {
  readonly #objects = new Map();
  /** Not yet delivered. Each holds its object as it was at the time. */
  events: StripeEvent[] = [];
  /** Stops the account's clock at this time, in seconds. */
  clockS: number | undefined;

  get nowS(): number {
    return this.clockS ?? Math.floor(Date.now() / 1000);
  }

  add(object: string, prefix: string, fields) {
    const made = { id: newId(prefix), object, created: this.nowS, ...fields };
    this.#objects.set(made.id, made);
    return made;
  }

  get(id: string) {
    return this.#objects.get(id);
  }

  /** Newest first, as Stripe lists. */
  all(object: string) {
    return [...this.#objects.values()].filter((each) => each.object === object).reverse();
  }

  emit(type: string, object: object): void {
    const data = { object: structuredClone(object) };
    this.events.push({ id: newId("evt"), object: "event", type, data });
  }

  completeCheckout(sessionId: string, card: Card = {}) {
    const session = this.get(sessionId);
    if (session.status !== "open") throw new Error(`The session is ${session.status}.`);
    const { trial_end: until, trial_period_days: days } = session.subscription_data ?? {};
    const trialEnd = Number(until ?? (days ? this.nowS + days * DAY_S : 0));
    const price = this.get(session.line_items[0].price);
    const period = this.#period(this.nowS, trialEnd);
    this.get(session.customer).card = { fingerprint: newId("card"), vatPercent: 20, ...card };
    const subscription = this.add("subscription", "sub", {
      customer: session.customer,
      status: trialEnd ? "trialing" : "active",
      start_date: this.nowS,
      items: { object: "list", data: [{ id: newId("si"), price, ...period }] },
    });
    session.status = "complete";
    this.emit("customer.subscription.created", subscription);
    this.pay(this.#invoice(subscription, trialEnd ? 0 : price.unit_amount));
    this.emit("checkout.session.completed", session);
    return subscription;
  }

  /** Ends the period now. Returns the invoice of the next one, unless the subscription ends. */
  renew(subscription, { fails = false } = {}) {
    if (subscription.cancel_at_period_end) return void this.cancel(subscription);
    const [item] = subscription.items.data;
    Object.assign(item, this.#period(this.nowS));
    const invoice = this.#invoice(subscription, item.price.unit_amount);
    if (fails) {
      invoice.attempt_count = 1;
      this.emit("invoice.payment_failed", invoice);
    } else this.pay(invoice);
    this.update(subscription, { status: fails ? "past_due" : "active" });
    return invoice;
  }

  pay(invoice) {
    const { customer, amount_due: due, attempt_count: attempts } = invoice;
    const paid = { status: "paid", amount_paid: due, attempt_count: attempts + 1 };
    Object.assign(invoice, paid, { status_transitions: { paid_at: this.nowS } });
    if (due > 0) {
      const payment = { type: "payment_intent", payment_intent: newId("pi") };
      this.add("invoice_payment", "inpay", { invoice: invoice.id, payment });
      this.add("charge", "ch", {
        customer,
        status: "succeeded",
        amount: due,
        amount_refunded: 0,
        payment_intent: payment.payment_intent,
        payment_method_details: { card: { fingerprint: this.get(customer).card.fingerprint } },
      });
    }
    this.emit("invoice.paid", invoice);
    const subscription = this.get(invoice.parent.subscription_details.subscription);
    if (subscription.status === "past_due") this.update(subscription, { status: "active" });
  }

  /** A change is invoiced at once, for half a period. A downgrade leaves a credit. */
  changePrice(subscription, price): void {
    const [item] = subscription.items.data;
    const owed = Math.round((price.unit_amount - item.price.unit_amount) / 2);
    item.price = price;
    if (owed !== 0 && subscription.status === "active") this.pay(this.#invoice(subscription, owed));
    this.update(subscription, {});
  }

  update(subscription, fields) {
    this.emit("customer.subscription.updated", Object.assign(subscription, fields));
    return subscription;
  }

  cancel(subscription) {
    Object.assign(subscription, { status: "canceled", ended_at: this.nowS });
    this.emit("customer.subscription.deleted", subscription);
    return subscription;
  }

  chargeOf(invoice) {
    const link = this.all("invoice_payment").find((each) => each.invoice === invoice.id);
    return this.all("charge").find((each) => each.payment_intent === link?.payment.payment_intent);
  }

  refund(charge, amount = charge.amount - charge.amount_refunded) {
    charge.amount_refunded += amount;
    this.emit("charge.refunded", charge);
    return this.add("refund", "re", { charge: charge.id, amount, status: "succeeded" });
  }

  dispute(charge, amount = charge.amount) {
    charge.disputed = true;
    const dispute = this.add("dispute", "dp", {
      charge: charge.id,
      amount,
      status: "needs_response",
    });
    this.emit("charge.dispute.created", dispute);
    return dispute;
  }

  closeDispute(dispute, status: "won" | "lost"): void {
    this.emit("charge.dispute.closed", Object.assign(dispute, { status }));
  }

  #period(startS: number, endS = 0) {
    const monthLaterS = addMonths(startS * 1000, 1) / 1000;
    return { current_period_start: startS, current_period_end: endS || monthLaterS };
  }

  #invoice(subscription, total: number) {
    const payer = this.get(subscription.customer);
    const { id: customer, email, card, balance = 0 } = payer;
    payer.balance = Math.min(0, balance + total);
    const net = Math.round(total / (1 + card.vatPercent / 100));
    const invoice = this.add("invoice", "in", {
      customer,
      customer_email: card.email ?? email,
      number: `VIGIE-${String(this.all("invoice").length + 1).padStart(4, "0")}`,
      status: "open",
      total,
      total_excluding_tax: net,
      total_taxes: [{ amount: total - net }],
      starting_balance: balance,
      ending_balance: payer.balance,
      amount_due: Math.max(0, balance + total),
      amount_paid: 0,
      attempt_count: 0,
      parent: { subscription_details: { subscription: subscription.id } },
    });
    invoice.hosted_invoice_url = `https://invoice.stripe.test/${invoice.id}`;
    return invoice;
  }
}
