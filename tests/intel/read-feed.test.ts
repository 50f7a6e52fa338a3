import { describe, expect, it } from "vitest";
import { parseFeedDate } from "~/domain/intel/feed-dates";
import { isPublicHttps } from "~/domain/intel/links";
import { decodeFeed } from "~/platform/feeds/decode-feed";
import { readEntries } from "~/platform/feeds/parse-feed";
import { rss } from "../support/fakes/intel";

const read = (bytes) => readEntries(decodeFeed(Buffer.from(bytes)), "https://exemple.fr/feed/");

describe("a feed's encoding", () => {
  const feed = rss({ title: "Été à Genève" });
  const declared = (name) => feed.replace("?>", ` encoding="${name}"?>`);

  it.each([
    ["Latin-1 that says nothing", Buffer.from(feed, "latin1")],
    ["Latin-1 that says UTF-8", Buffer.from(declared("UTF-8"), "latin1")],
    ["Latin-1 under an unknown name", Buffer.from(declared("ansi-fr"), "latin1")],
    ["UTF-8 that says Latin-1", Buffer.from(declared("ISO-8859-1"))],
    ["UTF-8 with a mark", Buffer.from(`\uFEFF${feed}`)],
    ["UTF-8 with one broken byte", Buffer.concat([Buffer.from(feed), Buffer.from([0xc3])])],
    ["UTF-16", Buffer.from(`\uFEFF${feed}`, "utf16le")],
  ])("may be %s", (_, bytes) => {
    expect(read(bytes)[0].title).toBe("Été à Genève");
  });
});

describe("an entry", () => {
  it("is read from Atom, with its link made absolute and untracked", () => {
    const atom = `<feed xmlns="http://www.w3.org/2005/Atom"><title>Essai</title><entry><id>1</id>
      <title type="html">L&amp;#8217;ether &lt;b&gt;monte&lt;/b&gt;</title>
      <link rel="enclosure" href="/a.mp3"/><link href="/a?p=1&amp;utm_source=rss"/>
      <updated>2026-03-01T10:00:00+01:00</updated></entry></feed>`;
    const [entry] = read(atom);
    expect(entry).toMatchObject({ title: "L’ether monte", link: "https://exemple.fr/a?p=1" });
    expect(entry.publishedAtMs).toBe(Date.UTC(2026, 2, 1, 9));
  });

  it("loses its markup and WordPress's footer, and keeps its comparisons", () => {
    const summary = `<style>p{}</style><p>RSI < 30 et prix > 9&nbsp;€</p><script>x()</script>
      <p>L’article <a href="/">Titre</a> est apparu en premier sur Bitcoin.fr.</p>`;
    expect(read(rss({ title: "Titre", summary }))[0].summary).toBe("RSI < 30 et prix > 9\u00a0€");
  });

  it("is dropped past the hundred newest", () => {
    const items = Array.from({ length: 150 }, (_, i) => ({
      title: `N${i}`,
      date: new Date(1e12 + i * 1000),
    }));
    const entries = read(rss(...items));
    expect([entries.length, entries[0].title]).toEqual([100, "N149"]);
  });
});

it.each(["", "<html><body>Bonjour</body></html>", '{"error":1}'])("%j is no feed", (text) => {
  expect(read(text)).toBeNull();
});

it.each([
  ["Mon, 25 Mar 2013 20:43:20 +0100", "2013-03-25T19:43:20Z"],
  ["mar., 14 juil. 2026 09:05 CEST", "2026-07-14T07:05:00Z"],
  ["Seg, 24 Set 2018 19:42:40 -0300", "2018-09-24T22:42:40Z"],
  ["Fri, 02 Jan 26 08:00:00 EST", "2026-01-02T13:00:00Z"],
  ["2026-08-01 13:55:55", "2026-08-01T13:55:55Z"],
  ["03/04/2026", null],
  ["bientôt", null],
])("the date %s is %s", (text, expected) => {
  expect(parseFeedDate(text)).toBe(expected && Date.parse(expected));
});

it.each([
  ["https://www.exemple.fr/feed/?a=1", true],
  ["https://actualités.fr/rss", true],
  ["http://exemple.fr/", false],
  ["https://exemple.fr:8443/", false],
  ["https://moi:secret@exemple.fr/", false],
  ["https://localhost/", false],
  ["https://localhost./", false],
  ["https://wiki.internal/", false],
  ["https://192.0.2.1/", false],
  ["https://3221225985/", false],
  ["https://[2001:db8::1]/", false],
  ["exemple.fr", false],
])("%s is a public https address: %s", (address, expected) => {
  expect(isPublicHttps(address)).toBe(expected);
});
