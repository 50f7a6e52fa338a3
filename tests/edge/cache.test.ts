import { describe, expect, it } from "vitest";
import { serveShared } from "~/http/edge-cache.server";
import { newEmail, register, rows } from "../support/accounts";
import { useSite } from "../support/site";
import { type Page, Visitor } from "../support/visitor";

const site = useSite();
const outcome = ({ headers }: Page) => headers.get("x-cache");

/** The copy is stored after the first answer has left. */
async function warm(path: string) {
  await expect.poll(async () => outcome(await new Visitor(site).get(path))).toBe("HIT");
  return new Visitor(site).get(path);
}

describe("a visitor's public page", () => {
  it.each(["/", "/contact", "/_root.data", "/contact.data?_routes=root"])(
    "%s is rendered once, then costs no database trip",
    async (path) => {
      const miss = await new Visitor(site).get(path);
      const hit = await warm(path);
      expect([outcome(miss), miss.roundTrips > 0, hit.roundTrips]).toEqual(["MISS", true, 0]);
      expect(hit.html).toBe(miss.html);
      expect(hit.headers.get("content-security-policy")).toBe(
        miss.headers.get("content-security-policy"),
      );
    },
  );

  it("answers 304 to its own ETag, also once the cache has been emptied", async () => {
    const etag = (await warm("/")).headers.get("etag");
    const ask = (tag: string | null) =>
      new Visitor(site).get("/", { headers: { "if-none-match": tag } });
    expect(await ask(etag)).toMatchObject({ status: 304, html: "" });
    expect((await ask('W/"autre"')).status).toBe(200);
    await site.restart();
    expect((await ask(etag)).status).toBe(304);
  });

  it("ignores tracking parameters, and keeps them out of the shared copy", async () => {
    expect(
      outcome(await new Visitor(site).get("/onboarding?utm_source=secret-a&gclid=secret-b")),
    ).toBe("MISS");
    const hit = await warm("/onboarding?fbclid=c");
    expect(hit.html).not.toContain("secret-");
    expect(outcome(await new Visitor(site).get("/onboarding"))).toBe("HIT");
    expect(outcome(await new Visitor(site).get("/onboarding?step=2&experience=expert"))).toBe(
      "MISS",
    );
  });
});

describe("two visitors", () => {
  it("never share a signed-in page, whoever comes first", async () => {
    const { browser, email } = await register(site);
    await site.restart();
    for (const path of ["/contact", "/contact.data"]) {
      for (const stranger of ["MISS", "HIT"]) {
        const own = await browser.get(path);
        expect([outcome(own), own.html.includes(email)]).toEqual(["BYPASS", true]);
        const other = stranger === "HIT" ? await warm(path) : await new Visitor(site).get(path);
        expect([outcome(other), other.html.includes(email)]).toEqual([stranger, false]);
      }
    }
  });

  it("never share a toast, a referral banner or a cookie", async () => {
    await register(site);
    const [{ code }] = await rows(site, "select code from affiliate_codes");
    await site.restart();
    const [subscriber, referred, other] = [new Visitor(site), new Visitor(site), new Visitor(site)];
    const flashed = await subscriber.post("/newsletter", { email: newEmail(), source: "/" });
    const bannered = await referred.get(`/?ref=${code}`);
    expect([outcome(flashed), flashed.text.includes("Inscription confirmée")]).toEqual([
      "BYPASS",
      true,
    ]);
    expect([outcome(bannered), bannered.text.includes(code)]).toEqual(["BYPASS", true]);

    const page = await other.get("/");
    expect(outcome(page)).toBe("MISS");
    expect(page.html).not.toMatch(new RegExp(`Inscription confirmée|${code}`));
    expect(other.cookies).toEqual({});
    await warm("/");
    expect(outcome(await subscriber.get("/"))).toBe("HIT");
  });
});

describe("what is stored", () => {
  async function store(buildId: string, init?: ResponseInit) {
    const stored = new Map();
    const cache = {
      buildId,
      store: { match: async () => undefined, put: async (key, page) => void stored.set(key, page) },
      waitUntil: () => undefined,
    };
    const render = async () => ({ response: new Response("page", init), isStorable: true });
    await serveShared(new Request("https://vigie.example/"), cache, render);
    return stored;
  }

  it("has another key in another build", async () => {
    expect([...(await store("a")).keys()]).not.toEqual([...(await store("b")).keys()]);
  });

  it("lasts under a minute, so that a changed setting shows by then", async () => {
    const [page] = (await store("a")).values();
    expect(Number(/max-age=(\d+)/.exec(page.headers.get("cache-control"))?.[1])).toBeLessThan(60);
  });

  it.each([{ headers: { "Set-Cookie": "a=b" } }, { status: 500 }])(
    "is never a response with %j",
    async (init) => {
      expect((await store("a", init)).size).toBe(0);
    },
  );
});
