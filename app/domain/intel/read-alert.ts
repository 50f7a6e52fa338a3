import * as z from "zod";
import { jsonDepth } from "../json-depth";
import { parseExchangePair } from "../markets/exchange-pairs";
import { webLink } from "./links";
import { excerpt, type NewsDraft } from "./news";
import { WEBHOOK_LIMITS, type WebhookKind } from "./webhooks";

export type Alert = Pick<NewsDraft, "title" | "summary" | "link" | "assets" | "publishedAtMs">;

export type AlertProblem =
  | { reason: "empty" | "not-text" | "not-json" | "too-deep" | "not-an-object" | "no-title" }
  | { reason: "bad-field"; field: string };

const text = z.string().nullish();
const scalar = z.union([z.string(), z.number()]).nullish();

/** Other fields are ignored, and never shown: order bots put passphrases in theirs. */
const fieldsSchema = z.object({
  title: text,
  message: text,
  text,
  summary: text,
  url: text.refine((url) => !url || webLink(url) !== null),
  assets: z.array(z.string().regex(/^[a-z\d]{1,20}$/i)).nullish(),
  publishedAt: z.iso.datetime({ offset: true }).nullish(),
  ticker: text,
  symbol: text,
  action: text,
  side: text,
  price: scalar,
  close: scalar,
});

/** « [BTC] cassure » is text. Broken JSON is refused, not published as text with all it holds. */
const LOOKS_LIKE_JSON = /^(\{\s*["'}]|\[\s*[[{"\]])/;

export function readAlert(kind: WebhookKind, body: string): Alert | AlertProblem {
  const content = body.trim();
  if (/[\0\uFFFD]/.test(content)) return { reason: "not-text" };
  if (!excerpt(content, 2)) return { reason: "empty" };
  if (kind === "tradingview" && !LOOKS_LIKE_JSON.test(content)) {
    const [title = "", ...rest] = content.split("\n");
    return { title, summary: rest.join(" "), publishedAtMs: null };
  }
  if (jsonDepth(content) > WEBHOOK_LIMITS.depth) return { reason: "too-deep" };
  try {
    return readFields(JSON.parse(content));
  } catch {
    return { reason: "not-json" };
  }
}

function readFields(json: unknown): Alert | AlertProblem {
  // The envelope that Standard Webhooks recommends: `{ type, timestamp, data }`.
  const wrapped = z.looseObject({ data: z.looseObject({}) }).safeParse(json).data;
  const { data: fields, error } = fieldsSchema.safeParse(
    wrapped ? { ...wrapped, ...wrapped.data } : json,
  );
  if (!fields) {
    const field = error.issues[0]?.path[0];
    return field ? { reason: "bad-field", field: String(field) } : { reason: "not-an-object" };
  }
  const ticker = fields.ticker || fields.symbol;
  const order = ticker && [ticker, fields.action || fields.side, fields.price ?? fields.close];
  const title =
    fields.title || fields.message || fields.text || (order || []).filter(Boolean).join(" · ");
  if (!excerpt(title, 2)) return { reason: "no-title" };
  return {
    title,
    summary: fields.summary || fields.message || fields.text || "",
    link: fields.url ?? undefined,
    assets: [...(fields.assets ?? []), ...assetOf(ticker ?? "")].map((name) => name.toUpperCase()),
    publishedAtMs: fields.publishedAt ? Date.parse(fields.publishedAt) : null,
  };
}

/** Reads `BINANCE:BTCUSDT.P`, `XBTUSD`, `BTC/EUR` and `BTC`. */
function assetOf(ticker: string): string[] {
  const [pair = ""] = (ticker.split(":").at(-1) ?? "").split(/[./-]/);
  const market = parseExchangePair("kraken", pair) ?? parseExchangePair("binance", pair);
  const asset = market && market.base.length > 1 ? market.base : pair;
  return /^[a-z\d]{1,20}$/i.test(asset) ? [asset] : [];
}
