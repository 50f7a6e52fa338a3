import type { Crossing } from "~/domain/alerts/candle-rules";
import type { FoundPattern } from "~/domain/alerts/events";
import type { IndicatorRule, MoveRule, PriceRule } from "~/domain/alerts/rule";
import type { Timeframe } from "~/domain/candles/timeframe";
import type { NewsItem } from "~/domain/intel/news";
import { parseSymbol } from "~/domain/markets/symbol";
import { type Signal, significant } from "~/domain/signals/signal";
import { formatDateTime, formatNumber, formatPercent, formatPrice } from "../format";
import type { MailContent } from "../mail/layout";
import { TIMEFRAME_NAMES } from "../markets";
import type { NotificationContent } from "../notifications";
import { DIRECTION_LABELS, PATTERN_TEXTS } from "../patterns/names";
import { SIDE_LABELS } from "../signals";
import { STRATEGY_TEXTS } from "../strategies";
import { describeRule, formatLevel, IMPACT_WORDS, WINDOW_NAMES } from "./rules";

/** The candle that was judged. */
export type Close = { symbol: string; timeframe: Timeframe; price: number };

function priceOn(symbol: string, price: number): string {
  return formatPrice(price, parseSymbol(symbol)?.quote);
}

function aboutCandle(close: Close, headline: string, detail = ""): NotificationContent {
  const { symbol, timeframe, price } = close;
  return {
    title: `${symbol} : ${headline}`,
    body: `${detail} Clôture à ${priceOn(symbol, price)}.`.trim(),
    path: `/dashboard/markets/${symbol}?timeframe=${timeframe}`,
  };
}

export function priceFiring(rule: PriceRule, symbol: string, reached: number): NotificationContent {
  const way = rule.way === "up" ? "à la hausse" : "à la baisse";
  return {
    title: `${symbol} a franchi ${formatLevel(rule.level, symbol)} ${way}`,
    body: `Le prix a touché ${formatLevel(significant(reached, 8), symbol)}.`,
    path: `/dashboard/markets/${symbol}`,
  };
}

export function moveFiring(rule: MoveRule, close: Close, change: number): NotificationContent {
  const percent = formatPercent(change, { signed: true });
  return aboutCandle(close, `${percent} en ${WINDOW_NAMES[rule.window]}`);
}

export function indicatorFiring(
  rule: IndicatorRule,
  close: Close,
  { value, reference }: Crossing,
): NotificationContent {
  const average = `Moyenne à ${priceOn(close.symbol, reference)}.`;
  const detail = {
    rsi: `RSI à ${formatNumber(value)}.`,
    macd: `MACD à ${formatPrice(value)}, ligne de signal à ${formatPrice(reference)}.`,
    sma: average,
    ema: average,
  }[rule.indicator];
  return aboutCandle(close, describeRule(rule, close.symbol).replace(/^L/, "l"), detail);
}

export function patternFiring(close: Close, found: FoundPattern[]): NotificationContent {
  const names = found.map(
    ({ pattern, direction }) =>
      `${PATTERN_TEXTS[pattern].name} (${DIRECTION_LABELS[direction].toLowerCase()})`,
  );
  const detail = `Figure confirmée en unité de temps ${TIMEFRAME_NAMES[close.timeframe]}.`;
  return aboutCandle(close, names.join(", "), detail);
}

export function signalFiring(signal: Signal): NotificationContent {
  const { symbol, side, strategy, timeframe, openTimeMs, entry, stop, target } = signal;
  const terms = `Entrée ${priceOn(symbol, entry)}, stop ${priceOn(symbol, stop)}, objectif ${priceOn(symbol, target)}`;
  return {
    title: `${symbol} : signal « ${STRATEGY_TEXTS[strategy].name} »`,
    body: `${SIDE_LABELS[side]} (${TIMEFRAME_NAMES[timeframe]}). ${terms}. Ce n'est pas un conseil en investissement.`,
    path: `/dashboard/signals/${symbol}/${timeframe}/${strategy}/${openTimeMs}`,
  };
}

export function newsFiring({ title, sourceName, impact }: NewsItem): NotificationContent {
  return {
    title: `Actualité : ${title}`,
    body: `Source : ${sourceName}. Impact estimé : ${IMPACT_WORDS[impact.level]}.`,
    path: "/dashboard/intel-tracker",
  };
}

type Circumstances = { name: string | null; isSimulated: boolean; atMs: number; timeZone: string };

/** Every message says when it happened, since quiet hours can hold it for a night. */
export function completeFiring(
  { title, body, path }: NotificationContent,
  { name, isSimulated, atMs, timeZone }: Circumstances,
): NotificationContent {
  const when = `le ${formatDateTime(atMs, timeZone)}`;
  return {
    title: isSimulated ? `Marché simulé · ${title}` : title,
    body: `${body} ${name ? `Alerte «\u00a0${name}\u00a0», ${when}` : `Constaté ${when}`}.`,
    path,
  };
}

export const TEST_FIRING: NotificationContent = {
  title: "Message de test",
  body: "Ce canal fonctionne : vos alertes Vigie arriveront ici.",
  path: "/dashboard/alerts/channels",
};

export function chatText({ title, body, path }: NotificationContent, appUrl: string): string {
  return [title, body, appUrl + path].join("\n");
}

export function alertMail({ title, body, path }: NotificationContent, appUrl: string): MailContent {
  return {
    subject: title,
    paragraphs: [body],
    button: { label: "Ouvrir dans Vigie", url: appUrl + path },
    note: "Vous recevez ce message parce que vous l'avez demandé dans vos alertes Vigie.",
    noteLink: { label: "Gérer ou arrêter vos alertes", url: `${appUrl}/dashboard/alerts` },
  };
}
