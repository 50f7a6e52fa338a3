import type { ToolCall } from "../answer";
import { currencyOf, valueIn } from "./amounts";
import type { Slots } from "./slots";

type Input = ToolCall["input"];

const MONEY = ["EUR", "USD", undefined] as const;

export function quoteInput({ days, currency, amount }: Slots): Input {
  return {
    days,
    currency,
    quantity: valueIn(amount, "coin"),
    amount: valueIn(amount, "EUR", "USD"),
  };
}

export function sizeInput({
  risk,
  stop,
  entry,
  target,
  side,
  amount,
  capital = amount,
}: Slots): Input {
  return {
    side: side === "short" ? "sell" : undefined,
    currency: currencyOf(risk) ?? currencyOf(capital),
    risk: valueIn(risk, ...MONEY),
    riskPercent: valueIn(risk ?? amount, "percent"),
    capital: valueIn(capital, ...MONEY),
    priceCurrency: currencyOf(stop) ?? currencyOf(entry),
    entry: valueIn(entry, ...MONEY),
    stop: valueIn(stop, ...MONEY),
    stopPercent: valueIn(stop, "percent"),
    target: valueIn(target, ...MONEY),
  };
}

export function saleInput({ amount }: Slots): Input {
  return {
    quantity: valueIn(amount, "coin", undefined),
    amount: valueIn(amount, "EUR", "USD"),
    currency: currencyOf(amount),
    percent: valueIn(amount, "percent"),
  };
}

export function alertInput({ amount, way, indicators, timeframe, days }: Slots): Input {
  if (indicators)
    return { way, timeframe, rsi: indicators[0] === "rsi" ? amount?.value : undefined };
  if (amount?.unit !== "percent")
    return { way, level: amount?.value, currency: currencyOf(amount) };
  const window = timeframe === "1d" ? undefined : timeframe;
  return { way, percent: Math.abs(amount.value), window: days === 7 ? "7d" : window };
}

export function holdingsInput({ days, currency }: Slots): Input {
  const period = days && (days <= 31 ? "1m" : days <= 92 ? "3m" : "1y");
  return { period, currency };
}

export function scenarioInput({ amount, way, isPrice }: Slots): Input {
  if (!amount) return {};
  const { value, unit } = amount;
  if (unit !== "percent" && isPrice) return { price: value, currency: currencyOf(amount) };
  return { percent: way === "down" ? -Math.abs(value) : value };
}
