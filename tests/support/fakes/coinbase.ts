import type { Fake } from "./server";
import type { Tape } from "./tape";

const GRANULARITIES = [60, 300, 900, 3600, 21_600, 86_400];

/** Products and candles of https://docs.cdp.coinbase.com/exchange, with three times the volume. */
export class FakeCoinbase implements Fake {
  readonly host = "api.exchange.coinbase.com";
  /** The opening times of buckets without a trade. */
  readonly missing = new Set<number>();
  /** Multiplies every price, as if the ticker stood for another asset. */
  scale = 1;
  /** While set, it answers every request. */
  override: (() => Response) | undefined;

  constructor(
    private readonly tape: Tape,
    public symbols: string[],
  ) {}

  handle(request: Request): Response {
    const url = new URL(request.url);
    if (!request.headers.get("user-agent")) return refusal(400, "User-Agent header is required.");
    if (this.override) return this.override();
    if (url.pathname === "/products") {
      return Response.json(this.symbols.map((id) => ({ id, status: "online" })));
    }
    const symbol = /^\/products\/(.+)\/candles$/.exec(url.pathname)?.[1] ?? "";
    return this.symbols.includes(symbol)
      ? this.#candles(symbol, url.searchParams)
      : refusal(404, "NotFound");
  }

  #candles(symbol: string, query: URLSearchParams): Response {
    const stepMs = Number(query.get("granularity")) * 1000;
    const startMs = Date.parse(query.get("start") ?? "");
    const endMs = Date.parse(query.get("end") ?? "");
    if (!GRANULARITIES.includes(stepMs / 1000)) return refusal(400, "Unsupported granularity");
    if (!(startMs <= endMs)) return refusal(400, "start must be before end");
    if ((endMs - startMs) / stepMs >= 300) return refusal(400, "Count of aggregations exceeds 300");
    const rows = this.tape
      .candles(symbol, stepMs, startMs - stepMs, endMs)
      .filter(({ openTimeMs }) => !this.missing.has(openTimeMs))
      .map(({ openTimeMs, low, high, open, close, volume }) => {
        const prices = [low, high, open, close].map((price) => price * this.scale);
        return [openTimeMs / 1000, ...prices, 3 * volume];
      });
    return Response.json(rows.reverse());
  }
}

function refusal(status: number, message: string): Response {
  return Response.json({ message }, { status });
}
