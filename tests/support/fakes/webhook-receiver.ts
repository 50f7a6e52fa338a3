import { Webhook } from "standardwebhooks";
import type { Fake } from "./server";

export const PUBLIC_IP = "93.184.215.14";

/** Cloudflare's DNS over HTTPS, in JSON. A name that is not in `names` does not exist. */
export class FakeResolver implements Fake {
  readonly host = "cloudflare-dns.com";
  readonly names = new Map([["hooks.example.fr", [PUBLIC_IP]]]);
  isDown = false;

  handle(request: Request): Response {
    if (this.isDown) return Response.json({ Status: 2 });
    const query = new URL(request.url).searchParams;
    const type = Number(query.get("type"));
    const addresses = this.names.get(query.get("name") ?? "");
    if (!addresses) return Response.json({ Status: 3 });
    const records = addresses
      .filter((address) => address.includes(":") === (type === 28))
      .map((data) => ({ type, data }));
    return Response.json({ Status: 0, Answer: [{ type: 5, data: "alias.example." }, ...records] });
  }
}

/** A member's own server. */
export class FakeReceiver implements Fake {
  readonly host = "hooks.example.fr";
  readonly url = "https://hooks.example.fr/vigie/jeton-secret";
  /** Every request, refused or not, oldest first. */
  readonly requests: { headers: Record<string, string>; body: string }[] = [];
  /** Each answers one request, in order. Then it accepts. */
  readonly answers: ResponseInit[] = [];

  async handle(request: Request): Promise<Response> {
    const headers = Object.fromEntries(request.headers);
    this.requests.push({ headers, body: await request.text() });
    return new Response(null, this.answers.shift() ?? { status: 204 });
  }

  /** The payload of a request, checked as a receiver would. Throws on a wrong signature. */
  verify(secret: string, index = -1) {
    const { headers = {}, body = "" } = this.requests.at(index) ?? {};
    return new Webhook(secret).verify(body, headers);
  }
}
