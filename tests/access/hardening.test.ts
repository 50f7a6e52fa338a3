import { createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import { sealScripts } from "~/http/security-headers.server";
import { newEmail, register, rows } from "../support/accounts";
import { useSite } from "../support/site";
import { Visitor } from "../support/visitor";

const site = useSite();
const message = () => ({ name: "A", email: newEmail(), message: "Bonjour" });

describe("the origin check", () => {
  it.each([null, "null", "https://ailleurs.example", "http://127.0.0.1:1"])(
    "refuses a form from %s",
    async (origin) => {
      for (const path of ["/contact", "/contact.data"]) {
        const page = await new Visitor(site).post(path, message(), { headers: { origin } });
        expect(page.status).toBe(403);
        expect(page.text).toContain("n'a pas été envoyé depuis Vigie");
      }
      expect(await rows(site, "select * from contact_messages")).toEqual([]);
    },
  );
});

describe("headers", () => {
  it.each(["/", "/auth", "/inconnue"])(
    "of %s allow its own scripts and nothing else",
    async (path) => {
      const { headers, dom, html } = await new Visitor(site).get(path);
      const policy = headers.get("content-security-policy") ?? "";
      expect(policy).toMatch(/default-src 'none'.*frame-ancestors 'none'.*base-uri 'none'/);
      expect(policy).not.toMatch(/unsafe|nonce|\*/);
      expect(html).not.toContain("nonce=");
      expect(headers.get("x-content-type-options")).toBe("nosniff");
      expect(headers.get("referrer-policy")).toBe("same-origin");

      const inline = dom.querySelectorAll("script:not([src]):not([type*=json])");
      expect(inline.length).toBeGreaterThan(0);
      for (const { rawText } of inline) {
        expect(policy).toContain(createHash("sha256").update(rawText).digest("base64"));
      }
    },
  );

  it("never allow a script that we did not mark", () => {
    const { policy } = sealScripts(
      '<script nonce="n">ours()</script><script>theirs()</script>',
      "n",
    );
    expect(policy.match(/sha256-/g)).toHaveLength(1);
  });

  it("keep a member's pages out of every cache", async () => {
    const { browser } = await register(site);
    expect((await browser.get("/dashboard")).headers.get("cache-control")).toBe(
      "private, no-store",
    );
  });
});

describe("redirects", () => {
  it.each([
    "https://ailleurs.example",
    "//ailleurs.example",
    "/\\ailleurs.example",
    "/.//ailleurs.example",
    "/\t/ailleurs.example",
  ])("never lead to %j", async (target) => {
    const browser = new Visitor(site);
    const answers = [
      await browser.post("/newsletter", { email: newEmail(), source: target }, { follow: false }),
      await browser.post(
        "/referral",
        { intent: "drop-referral", return_to: target },
        { follow: false },
      ),
    ];
    expect(answers.map(({ headers }) => headers.get("location"))).toEqual(["/", "/"]);
  });
});

describe("a malformed request", () => {
  const post = (body, headers = {}) =>
    fetch(`${site.url}/contact`, {
      method: "POST",
      body,
      duplex: "half",
      headers: { origin: site.url, ...headers },
    });

  it("is refused when too large, with or without a length", async () => {
    const text = `message=${"x".repeat(2_000_000)}`;
    for (const body of [text, new Blob([text]).stream()]) {
      const response = await post(body, { "content-type": "application/x-www-form-urlencoded" });
      expect(response.status).toBe(413);
      expect(await response.text()).toMatch(/trop volumineux : la limite est de 256 Ko/);
    }
  });

  it.each(["application/json", "multipart/form-data; boundary=x"])(
    "is refused as unreadable %s",
    async (type) => {
      const response = await post("{]", { "content-type": type });
      expect(response.status).toBe(400);
      expect(await response.text()).toContain("illisible");
    },
  );

  it("is refused when a field is repeated or is a file", async () => {
    for (const name of [["A", "B"], new File(["A"], "a.txt")]) {
      expect((await new Visitor(site).post("/contact", { ...message(), name })).status).toBe(400);
    }
  });

  it.each([
    ["PUT", "/contact"],
    ["POST", "/"],
  ])("gets a French 405 for %s %s", async (method, path) => {
    const response = await fetch(site.url + path, { method, headers: { origin: site.url } });
    expect(response.status).toBe(405);
    expect(await response.text()).toContain("cette méthode HTTP");
  });
});

describe("error pages", () => {
  it("answer an unknown path with a way home", async () => {
    const page = await new Visitor(site).get("/nulle/part");
    expect(page.status).toBe(404);
    expect(page.dom.querySelector("title")?.text).toContain("Page non trouvée");
    expect(page.dom.querySelector('main a[href="/"]')).not.toBeNull();
  });

  it("answer an unknown API call in JSON", async () => {
    const page = await new Visitor(site).get("/api/v1/rien");
    expect([page.status, JSON.parse(page.html).error.code]).toEqual([404, "not_found"]);
  });

  it("show a failure with its reference, inside the shell, and without SQL", async () => {
    const { browser } = await register(site);
    site.expectErrors(/no such table/);
    await rows(site, "alter table affiliate_clicks rename to gone");
    const page = await browser.get("/dashboard/affiliate");
    await rows(site, "alter table gone rename to affiliate_clicks");

    expect(page.status).toBe(500);
    expect(page.text).toMatch(
      /Bienvenue.*Une erreur s'est produite.*Recharger la page.*Pile d'appels/,
    );
    expect(page.text).toContain(page.headers.get("x-request-id"));
    expect(page.html).not.toMatch(/select "/i);
  });
});
