import { randomUUID } from "node:crypto";
import type { Fake } from "./server";

export type ResendMail = {
  id: string;
  idempotencyKey: string | null;
  from: string;
  to: string[];
  subject: string;
  text?: string;
  html?: string;
  headers?: Record<string, string>;
};

export type ResendFailure =
  | { status: 429; retryAfterSeconds?: number; quota?: "daily" | "monthly" }
  | { status: 422 | 500 }
  /** Never answers, and sends nothing. */
  | "hang"
  /** Sends the mail, then answers 500: only the idempotency key prevents a second copy. */
  | "lost-answer";

/** `POST /emails`, `POST /emails/batch` and `GET /domains` of https://resend.com/docs/api-reference. */
export class FakeResend implements Fake {
  readonly host = "api.resend.com";
  readonly apiKey = `re_${randomUUID()}`;
  /** The settings that make a site use this fake. */
  readonly env = { RESEND_API_KEY: this.apiKey, MAIL_FROM: "Vigie <bonjour@vigie.example>" };
  /** Oldest first. */
  readonly mails: ResendMail[] = [];
  /** Every request, refused or not. */
  attempts = 0;
  /** When each request for a batch came. */
  readonly batchTimesMs: number[] = [];
  readonly #failures: ResendFailure[] = [];
  readonly #byKey = new Map<string, { answer: object; payload: string }>();

  /** Each failure answers one request, in order. */
  failNext(...failures: ResendFailure[]): void {
    this.#failures.push(...failures);
  }

  async handle(request: Request): Promise<Response> {
    this.attempts += 1;
    const authorization = request.headers.get("authorization");
    if (!authorization) return refusal(401, "missing_api_key", "Missing API key");
    if (authorization !== `Bearer ${this.apiKey}`) {
      return refusal(403, "invalid_api_key", "API key is invalid");
    }
    if (!request.headers.get("user-agent")) return new Response("Forbidden", { status: 403 });
    if (request.method === "GET" && new URL(request.url).pathname === "/domains") {
      return Response.json({ data: [{ name: "vigie.example", status: "verified" }] });
    }
    const { pathname } = new URL(request.url);
    if (request.method !== "POST" || !["/emails", "/emails/batch"].includes(pathname)) {
      return refusal(404, "not_found", "The requested endpoint does not exist");
    }

    if (pathname === "/emails/batch") this.batchTimesMs.push(Date.now());
    const isPermissive = request.headers.get("x-batch-validation") === "permissive";
    const payload = await request.text();
    const key = request.headers.get("idempotency-key");
    const failure = this.#failures.shift();
    if (!failure) return this.#send(payload, key, isPermissive);
    if (failure === "hang") return new Promise(() => undefined);
    if (failure !== "lost-answer") return scripted(failure);
    this.#send(payload, key, isPermissive);
    return scripted({ status: 500 });
  }

  #send(payload: string, idempotencyKey: string | null, isPermissive: boolean): Response {
    if (idempotencyKey !== null && (idempotencyKey === "" || idempotencyKey.length > 256)) {
      return refusal(400, "invalid_idempotency_key", "The key must have 1 to 256 characters");
    }
    const earlier = idempotencyKey ? this.#byKey.get(idempotencyKey) : undefined;
    if (earlier?.payload === payload) return Response.json(earlier.answer);
    if (earlier) {
      return refusal(409, "invalid_idempotent_request", "This key was used with another payload");
    }

    const parsed = JSON.parse(payload);
    const given = [parsed].flat();
    const errors = given.flatMap((mail, index) =>
      isValid(mail) ? [] : [{ index, message: "Invalid" }],
    );
    if (given.length > 100 || (errors.length > 0 && !isPermissive)) {
      return refusal(422, "missing_required_field", "A required field is missing");
    }
    const mails = given
      .filter(isValid)
      .map((mail) => ({ ...mail, id: randomUUID(), idempotencyKey, to: [mail.to].flat() }));
    this.mails.push(...mails);
    const data = mails.map(({ id }) => ({ id }));
    const answer = Array.isArray(parsed) ? { data, errors } : data[0];
    if (idempotencyKey) this.#byKey.set(idempotencyKey, { answer, payload });
    return Response.json(answer);
  }
}

function isValid({ from, to, subject, text, html }: ResendMail): boolean {
  return Boolean(from && subject && (text || html)) && String(to).includes("@");
}

function scripted(failure: Exclude<ResendFailure, string>): Response {
  if (failure.status === 422) return refusal(422, "validation_error", "Invalid `to` field");
  if (failure.status !== 429) return refusal(500, "application_error", "Unexpected error");
  const name = failure.quota ? `${failure.quota}_quota_exceeded` : "rate_limit_exceeded";
  const response = refusal(429, name, "Too many requests");
  response.headers.set("retry-after", String(failure.retryAfterSeconds ?? 1));
  return response;
}

function refusal(statusCode: number, name: string, message: string): Response {
  return Response.json({ statusCode, name, message }, { status: statusCode });
}
