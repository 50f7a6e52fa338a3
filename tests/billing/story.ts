import fc from "fast-check";
import { PLAN_IDS } from "~/domain/plans";
import type { FakeStripe } from "../support/fakes/stripe";

const DAY_S = 86_400;

/** Something that happens at Stripe. `pick` chooses a plan or a charge, `percent` an amount. */
export const happenings = fc.record({
  kind: fc.constantFrom(
    "renew",
    "renew",
    "fail",
    "settle",
    "change",
    "refund",
    "refund",
    "dispute",
    "win",
    "lose",
    "quit",
    "cancel",
  ),
  pick: fc.nat(11),
  percent: fc.integer({ min: 1, max: 100 }),
});

/** One customer's life at Stripe. What cannot happen in the present state is skipped. */
export class Story {
  constructor(
    readonly stripe: FakeStripe,
    readonly customer: string,
  ) {}

  own(object: string) {
    return this.stripe.all(object).filter((each) => each.customer === this.customer);
  }

  subscribe(pick: number, trialDays = 0) {
    const session = this.stripe.add("checkout.session", "cs", {
      customer: this.customer,
      status: "open",
      line_items: [{ price: this.#price(pick).id }],
      subscription_data: { trial_period_days: trialDays },
    });
    return this.stripe.completeCheckout(session.id);
  }

  play({ kind, pick, percent }): void {
    const { stripe } = this;
    const [subscription] = this.own("subscription");
    const charges = this.own("charge");
    const charge = charges[pick % charges.length];
    const dispute = stripe.all("dispute").find((each) => each.charge === charge?.id);
    const left = charge ? charge.amount - charge.amount_refunded : 0;
    const unpaid = this.own("invoice").find(({ status }) => status === "open");

    if (kind === "refund" && left > 0) stripe.refund(charge, Math.ceil((left * percent) / 100));
    else if (kind === "dispute" && charge && !dispute) stripe.dispute(charge);
    else if ((kind === "win" || kind === "lose") && dispute?.status === "needs_response") {
      stripe.closeDispute(dispute, kind === "win" ? "won" : "lost");
    } else if (subscription.status === "canceled") this.subscribe(pick);
    else if (kind === "settle" && unpaid) stripe.pay(unpaid);
    else if (kind === "change") stripe.changePrice(subscription, this.#price(pick));
    else if (kind === "quit") stripe.update(subscription, { cancel_at_period_end: true });
    else if (kind === "cancel") stripe.cancel(subscription);
    else {
      stripe.clockS = stripe.nowS + 30 * DAY_S;
      stripe.renew(subscription, { fails: kind === "fail" });
    }
  }

  /** 20 % before tax of what each payment has left, worked out from Stripe's objects alone. */
  commissionsDue(): number[] {
    const paid = this.own("invoice").filter(({ amount_paid }) => amount_paid > 0);
    return paid.reverse().map((invoice) => {
      const charge = this.stripe.chargeOf(invoice);
      const dispute = this.stripe.all("dispute").find((each) => each.charge === charge.id);
      const lost = dispute && dispute.status !== "won" ? charge.amount : charge.amount_refunded;
      const { total, total_excluding_tax: net, amount_paid: cash } = invoice;
      const commission = Math.round((cash - Math.round(((total - net) * cash) / total)) / 5);
      return commission - Math.round((commission * lost) / charge.amount);
    });
  }

  #price(pick: number) {
    const plan = PLAN_IDS[pick % PLAN_IDS.length];
    return this.stripe.all("price").find(({ metadata }) => metadata.vigie_plan === plan);
  }
}
