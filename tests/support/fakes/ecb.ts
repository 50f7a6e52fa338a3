import type { Fake } from "./server";

/** The reference rates of the European Central Bank, one file in each style of quotes. */
export class FakeEcb implements Fake {
  readonly host = "www.ecb.europa.eu";
  /** The name of each file that was asked for. */
  readonly requests: string[] = [];

  /** Dollars per euro, by ISO day. */
  constructor(readonly rates: Record<string, number>) {}

  handle(request: Request): Response {
    const file = new URL(request.url).pathname.replace("/stats/eurofxref/", "");
    this.requests.push(file);
    const days = Object.entries(this.rates)
      .sort()
      .reverse()
      .map(
        ([day, rate]) => `<Cube time="${day}">
          <Cube currency="JPY" rate="163.45"/><Cube currency="USD" rate="${rate}"/></Cube>`,
      );
    if (file === "eurofxref-hist.xml") return envelope(days.join(""));
    if (file !== "eurofxref-hist-90d.xml") return new Response("Not found", { status: 404 });
    return envelope(days.slice(0, 64).join("\n").replaceAll('"', "'"));
  }
}

function envelope(days: string): Response {
  return new Response(
    `<?xml version="1.0"?><gesmes:Envelope><Cube>${days}</Cube></gesmes:Envelope>`,
  );
}
