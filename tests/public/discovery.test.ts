import { describe, expect, it } from "vitest";
import { PUBLIC_PAGES } from "~/domain/public-pages";
import { useSite } from "../support/site";
import { Visitor } from "../support/visitor";
import { PAGES } from "./pages";

const site = useSite();
const visit = (path: string) => new Visitor(site).get(path);

async function pngSize(address: string) {
  const png = Buffer.from(await (await fetch(new URL(address, site.url))).arrayBuffer());
  return `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
}

describe("what search engines and link previews read", () => {
  it.each(PAGES)("describes %s without any unproven figure", async (path) => {
    const { dom } = await visit(`${path}?utm_source=lettre`);
    const content = (selector: string) =>
      dom.querySelector(`meta[${selector}]`)?.attributes.content;
    expect(dom.querySelector("link[rel=canonical]")?.attributes.href).toBe(site.url + path);
    expect(content('property="og:title"')).toBe(dom.querySelector("title")?.text);
    expect(content('name="description"')?.length).toBeGreaterThan(50);
    expect(await pngSize(content('property="og:image"') ?? "")).toBe("1200x630");
    expect(content('name="twitter:image"')).toBe(content('property="og:image"'));
    expect(dom.querySelector("head")?.innerHTML).not.toMatch(/12\s847|94,3|99,9|100\+|2,4/);
    expect(dom.querySelectorAll("h1")).toHaveLength(1);
  });

  it("repeats the three visible answers as structured data", async () => {
    const { dom } = await visit("/faq");
    const data = JSON.parse(dom.querySelector('script[type="application/ld+json"]')?.rawText ?? "");
    const shown = dom.querySelectorAll("details").map((details) => ({
      "@type": "Question",
      name: details.querySelector("summary")?.text,
      acceptedAnswer: { "@type": "Answer", text: details.querySelector("p")?.text },
    }));
    expect(shown).toHaveLength(3);
    expect(data).toMatchObject({ "@type": "FAQPage", mainEntity: shown });
  });

  it("lists the public pages in the sitemap that robots.txt names", async () => {
    const robots = await visit("/robots.txt");
    expect(robots.html).toContain("Disallow: /dashboard");
    const sitemap = await visit(/^Sitemap: (.+)$/m.exec(robots.html)?.[1] ?? "");
    const listed = sitemap.dom.querySelectorAll("loc").map((loc) => loc.text);
    expect(listed).toEqual(PUBLIC_PAGES.map((path) => site.url + path));
  });

  it("serves every icon, at the size that the manifest gives", async () => {
    const links = (await visit("/")).dom.querySelectorAll("link[rel$=icon]");
    expect(links).toHaveLength(3);
    for (const { attributes } of links) {
      expect((await visit(attributes.href)).headers.get("content-type")).toMatch(/^image\//);
    }
    const { icons } = JSON.parse((await visit("/site.webmanifest")).html);
    expect(await Promise.all(icons.map(({ src }) => pngSize(src)))).toEqual(["192x192", "512x512"]);
  });

  it("lets browsers keep the built assets for ever", async () => {
    const stylesheet = (await visit("/")).dom.querySelector("link[rel=stylesheet]");
    const { headers } = await visit(stylesheet?.attributes.href ?? "");
    expect(headers.get("cache-control")).toBe("public, max-age=31536000, immutable");
    expect(headers.get("x-content-type-options")).toBe("nosniff");
  });
});
