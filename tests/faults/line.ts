import type { Fake } from "../support/fakes/server";

export type Fault =
  /** Answers 503, and does nothing. */
  | "down"
  /** Never answers, and does nothing. */
  | "hang"
  /** Does the work, then answers 502. */
  | "lost-answer"
  /** Does the work, then never answers. */
  | "done-then-hang"
  /** Refuses, quoting the address and the credentials that it was sent. */
  | "quote";

export type Cut = {
  /** How many requests it has struck. */
  hits: number;
  mend(): void;
};

type Rule = { fault: Fault; pattern: RegExp; times: number; hits: number };

/** The network between the site and a fake, which a test can cut. */
export class Line implements Fake {
  readonly host: string;
  readonly #fake: Fake;
  readonly #rules = new Set<Rule>();

  constructor(fake: Fake) {
    this.host = fake.host;
    this.#fake = fake;
  }

  /** Strikes the requests whose `METHOD /path body` matches, `times` at most. */
  cut(fault: Fault, pattern = /(?:)/, times = Number.POSITIVE_INFINITY): Cut {
    const rule = { fault, pattern, times, hits: 0, mend: () => void this.#rules.delete(rule) };
    this.#rules.add(rule);
    return rule;
  }

  mend(): void {
    this.#rules.clear();
  }

  async handle(request: Request): Promise<Response> {
    const call = `${request.method} ${new URL(request.url).pathname} ${await request.clone().text()}`;
    const rule = [...this.#rules].find(
      ({ pattern, hits, times }) => hits < times && pattern.test(call),
    );
    if (!rule) return this.#fake.handle(request);

    rule.hits += 1;
    const { fault } = rule;
    if (fault === "lost-answer" || fault === "done-then-hang") await this.#fake.handle(request);
    if (fault === "hang" || fault === "done-then-hang") return new Promise(() => undefined);
    if (fault !== "quote") return new Response(null, { status: fault === "down" ? 503 : 502 });
    const message = `Refused ${request.headers.get("authorization")} at ${request.url}`;
    return Response.json({ message, error: { message } }, { status: 400 });
  }
}

export const DATABASE_URL = "https://database.example";

/** To the database of a site that was given `DATABASE_URL` as its `databaseUrl`. */
export function databaseLine(realUrl: () => string): Line {
  return new Line({
    host: new URL(DATABASE_URL).host,
    async handle(request) {
      const headers = { authorization: request.headers.get("authorization") ?? "" };
      const init = { method: request.method, headers, body: await request.text() };
      const answer = await fetch(realUrl() + new URL(request.url).pathname, init);
      return Response.json(await answer.json(), { status: answer.status });
    },
  });
}

/** Matches a request to the database that holds such a statement. */
export function writing(verb: "insert into" | "update", table: string): RegExp {
  return new RegExp(`${verb} \\W+${table}\\W`);
}
