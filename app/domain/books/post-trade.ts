import { isCurrency, isDollarCoin } from "../ledger/currencies";
import { Decimal, ZERO } from "../ledger/decimal";
import type { Amount, Entry } from "../ledger/entry";
import type { Appraiser } from "./appraiser";
import { type Figure, minus, plus, shareOf } from "./figure";
import type { Journal } from "./journal";

export type Trade = Entry & { sent: Amount; received: Amount };
type Values = { sent: Figure; received: Figure };

/** A purchase, a sale or a swap. Its fee adds to the cost of coins bought, or lowers the proceeds. */
export function postTrade(journal: Journal, trade: Trade, appraiser: Appraiser): void {
  const { sent, received, fee, cash, timeMs } = trade;
  const values = valuesOf(trade, appraiser);
  const feeIn = ({ asset }: Amount): Decimal =>
    fee?.asset === asset && !isCurrency(asset) ? new Decimal(fee.quantity) : ZERO;
  const [feeInSent, feeInReceived] = [feeIn(sent), feeIn(received)];

  // A fee in one of the two coins only changes how many of them move.
  let charge: Figure = ZERO;
  if (feeInSent.gt(0)) journal.fees.add(shareOf(values.sent, feeInSent, sent.quantity));
  else if (feeInReceived.gt(0))
    journal.fees.add(shareOf(values.received, feeInReceived, received.quantity));
  else if (fee) charge = payFee(journal, trade, fee, appraiser);

  const isSale = isCurrency(received.asset);
  const cost = journal.send(trade, sent.asset, feeInSent.plus(sent.quantity));
  if (!isCurrency(sent.asset)) {
    const proceeds = isSale ? minus(values.sent, charge) : values.sent;
    journal.holding(sent.asset).pool.realised.add(minus(proceeds, cost));
  }
  const kept = new Decimal(received.quantity).minus(feeInReceived);
  if (kept.gt(0)) journal.receive(trade, received.asset, kept, plus(values.received, charge));
  else {
    // The fee took all that was bought, as it may of dust.
    const lost = plus(values.received, journal.send(trade, received.asset, kept.negated()));
    journal.holding(received.asset).pool.realised.add(minus(ZERO, lost));
  }

  journal.holding(sent.asset).noteTrade(timeMs, values.sent?.negated() ?? null);
  journal.holding(received.asset).noteTrade(timeMs, values.received);
  if (cash?.direction === "paid") journal.send(trade, cash.asset, new Decimal(cash.quantity));
  else if (cash) journal.receive(trade, cash.asset, new Decimal(cash.quantity), null);
}

/** Money that changed hands is the best evidence, then the stated worth, then a stablecoin. */
function valuesOf({ sent, received, cash, worth }: Trade, appraiser: Appraiser): Values {
  const sides = [sent, received];
  const money = sides.filter(({ asset }) => isCurrency(asset));
  const stable = sides.find(({ asset }) => isDollarCoin(asset));
  const evidence = money.length > 0 ? money : [worth, stable, sent, received];
  const value = appraiser.value(...evidence);
  if (!cash) return { sent: value, received: value };

  const balance = appraiser.value(cash);
  const paid = cash.direction === "paid" ? balance : (balance?.negated() ?? null);
  const basis = evidence.find((amount) => amount && appraiser.tryValue(amount));
  if (basis === sent) return { sent: value, received: plus(value, paid) };
  return { sent: minus(value, paid), received: value };
}

/** Coins that pay a fee are sold at their price. Without one, their own cost is passed on. */
function payFee(journal: Journal, trade: Trade, fee: Amount, appraiser: Appraiser): Figure {
  const value = appraiser.value(fee);
  const cost = journal.send(trade, fee.asset, new Decimal(fee.quantity));
  journal.fees.add(value);
  if (isCurrency(fee.asset)) return value;
  if (value) journal.holding(fee.asset).pool.realised.add(minus(value, cost));
  return value ?? cost;
}
