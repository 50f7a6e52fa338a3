import type { Fake } from "./server";

/** An entry of the envelope's `error`, or a whole HTTP answer. */
export type KrakenFailure = string | (() => Response | Promise<Response>);
export type KrakenRequest = { method: string; query: URLSearchParams; atMs: number };

/** Returns the envelope's `result`, or a `Response` to send as it is. */
type Answer = (query: URLSearchParams) => unknown;

export function krakenError(error: string): Response {
  return Response.json({ error: [error] });
}

/** The envelope of https://docs.kraken.com/api/docs/guides/spot-rest-intro. */
export class FakeKraken implements Fake {
  readonly host = "api.kraken.com";
  /** Oldest first, refused or not. */
  readonly requests: KrakenRequest[] = [];
  /** While set, it answers every request. */
  outage: KrakenFailure | undefined;
  readonly #failures: KrakenFailure[] = [];
  readonly #answers = new Map<string, Answer>();

  /** Serves `/0/public/<method>`. */
  on(method: string, answer: Answer): this {
    this.#answers.set(method, answer);
    return this;
  }

  /** Each failure answers one request, in order. */
  failNext(...failures: KrakenFailure[]): void {
    this.#failures.push(...failures);
  }

  async handle(request: Request): Promise<Response> {
    const { pathname, searchParams: query } = new URL(request.url);
    const method = pathname.replace("/0/public/", "");
    this.requests.push({ method, query, atMs: Date.now() });
    if (!request.headers.get("user-agent")?.startsWith("Vigie/")) {
      return new Response("Forbidden", { status: 403 });
    }
    const failure = this.outage ?? this.#failures.shift();
    if (failure) return typeof failure === "string" ? krakenError(failure) : failure();

    const result = await this.#answers.get(method)?.(query);
    if (result === undefined) return krakenError("EGeneral:Unknown method");
    return result instanceof Response ? result : Response.json({ error: [], result });
  }
}
