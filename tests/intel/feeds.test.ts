import { beforeAll, beforeEach, describe, expect, it } from "vitest";
import { registerAs, rows } from "../support/accounts";
import { FakeOutlet, rss } from "../support/fakes/intel";
import { hasSharedData, listSharedData, readSharedData } from "../support/shared-data";
import { useSite } from "../support/site";
import type { Visitor } from "../support/visitor";
import { ADMIN_PAGE, eventually, formInRow, headlines, poll, TRACKER, textOf } from "./steps";

const [first, second] = [new FakeOutlet("cryptoast.fr"), new FakeOutlet("journalducoin.com")];
const site = useSite({ isLive: true, fakes: [first, second] });
let browser: Visitor;

beforeAll(async () => {
  ({ browser } = await registerAs(site, "admin"));
});

beforeEach(() =>
  site.db.batch([
    "delete from news_assets",
    "delete from news",
    "update intel_sources set etag = null, scanned_at_ms = null, failure = null, failure_count = 0",
  ]),
);

const HACK = {
  title: "Solana chute de 12 % après un piratage",
  link: "https://cryptoast.fr/solana/?utm_source=rss",
};

function serve(page) {
  first.pages.set("/feed/", page);
  return poll(site, "cryptoast");
}

const redirectTo = (location) => () => new Response(null, { status: 301, headers: { location } });

describe("a feed", () => {
  it("reaches the tracker with its source, time, assets and reasons", async () => {
    await serve(rss(HACK));
    const page = await browser.get(TRACKER);
    expect(textOf(page, "article")).toMatch(
      /Cryptoast.*il y a 1 min.*SOL.*Ton négatif.*Impact fort/,
    );
    expect(page.text).toContain("Ton : « chute » (-2), « piratage » (-2).");
    expect(page.text).toContain("sécurité, « piratage » (+2) ; forte variation, « 12 % » (+1).");
    expect(page.dom.querySelector("h3 a").getAttribute("href")).toBe(
      "https://cryptoast.fr/solana/",
    );
    expect(page.roundTrips).toBe(2);
  });

  it("is not downloaded again until it changes", async () => {
    await serve(rss(HACK));
    expect(await poll(site, "cryptoast")).toMatchObject({ scan_found: 0, failure: null });
    expect(first.statuses.slice(-2)).toEqual([200, 304]);
    expect((await serve(rss(HACK, { title: "Autre sujet" }))).scan_found).toBe(1);
  });

  it("cannot put markup or a script link in the page", async () => {
    await serve(rss({ title: "Voir &lt;img src=x&gt; ici", link: "javascript:alert(1)" }));
    const page = await browser.get(TRACKER);
    expect(headlines(page)).toEqual(["Voir <img src=x> ici"]);
    expect(page.dom.querySelectorAll("article img, h3 a")).toHaveLength(0);
  });

  it("is filtered by asset or impact, and paged", async () => {
    const others = Array.from({ length: 30 }, (_, i) => ({ title: `Bitcoin, épisode ${i}` }));
    await serve(rss(HACK, ...others));
    const page = await browser.submit(await browser.get(TRACKER), "filter-news");
    expect(headlines(page)).toHaveLength(25);
    expect(headlines(await browser.get(`${TRACKER}?asset=btc&page=2`))).toHaveLength(5);
    expect(headlines(await browser.get(`${TRACKER}?asset=SOL`))).toEqual([HACK.title]);
    expect(headlines(await browser.get(`${TRACKER}?only=high-impact`))).toEqual([HACK.title]);
    expect(headlines(await browser.get(`${TRACKER}?asset=%27&only=x&page=-1`))).toHaveLength(25);
  });

  it("may move to another public address", async () => {
    second.pages.set("/ailleurs", rss(HACK));
    expect((await serve(redirectTo("https://journalducoin.com/ailleurs"))).scan_found).toBe(1);
  });

  it.each([
    ["HTTP 403", () => new Response("<h1>Non</h1>", { status: 403 })],
    ["en panne (HTTP 503)", () => new Response("", { status: 503 })],
    ["pas le format attendu", "<html>Vérification du navigateur</html>"],
    ["trop volumineuse", rss({ title: "x".repeat(2_100_000) })],
    ["La redirection", redirectTo("/feed/")],
    ["adresse https publique", redirectTo("http://journalducoin.com/ailleurs")],
  ])("that fails says « %s » to members and to the admin", async (message, answer) => {
    const calls = second.statuses.length;
    await serve(answer);
    expect(textOf(await browser.get(TRACKER), "#sources")).toContain(message);
    expect((await browser.get(ADMIN_PAGE)).text).toContain(message);
    expect(second.statuses).toHaveLength(calls);
  });

  it("that has not been read for a while is stale", async () => {
    await serve(rss(HACK));
    await rows(site, "update intel_sources set succeeded_at_ms = succeeded_at_ms - 3600000");
    expect(textOf(await browser.get(TRACKER), "#actualites")).toContain("Périmée");
  });
});

describe("a Full Scan", () => {
  async function scan() {
    const { path } = await browser.submit(await browser.get(TRACKER), "full-scan");
    return eventually(async () => {
      const report = textOf(await browser.get(path), '[aria-label="Full Scan"]');
      expect(report).toContain("Scan terminé");
      return report;
    });
  }

  it("reads every feed now, tells a story once, and serves the next minute's scans", async () => {
    await serve(rss(HACK));
    first.pages.set("/feed/", rss(HACK, { title: "Ethereum prépare sa mise à jour" }));
    second.pages.set(
      "/feed/",
      rss(
        { title: "Un autre titre", link: "http://www.cryptoast.fr/solana" },
        { title: "SOLANA chute de 12% apres un piratage !", link: "https://journalducoin.com/1" },
      ),
    );
    await rows(site, "update intel_sources set is_enabled = true where id = 'journal-du-coin'");
    expect(await scan()).toMatch(/Cryptoast 1 nouvelle actualité Journal du Coin Rien de nouveau/);
    expect(headlines(await browser.get(TRACKER))).toHaveLength(2);

    const calls = first.statuses.length;
    await scan();
    expect(first.statuses).toHaveLength(calls);
  });

  it("leaves alone a source that has asked for a pause", async () => {
    const source = await serve(
      () => new Response("", { status: 429, headers: { "retry-after": "1800" } }),
    );
    expect(source.due_at_ms - Date.now()).toBeGreaterThan(29 * 60_000);
    const calls = first.statuses.length;
    expect(await scan()).toContain("demande de ralentir");
    expect(first.statuses).toHaveLength(calls);
  });
});

describe("the admin", () => {
  const add = async (fields) => browser.submit(await browser.get(ADMIN_PAGE), "add-feed", fields);

  it("adds, disables, enables and removes a feed, all in the audit log", async () => {
    second.pages.set("/defi", rss(HACK));
    await add({ feed_url: "https://journalducoin.com/defi", feed_name: "Rubrique DeFi" });
    await eventually(async () => expect((await browser.get(TRACKER)).text).toContain(HACK.title));

    for (const form of ["disable-feed", "enable-feed", "remove-feed"]) {
      const page = await browser.get(ADMIN_PAGE);
      await browser.submit(page, formInRow(page, "Rubrique DeFi", form));
    }
    expect((await browser.get(ADMIN_PAGE)).text).not.toContain("Rubrique DeFi");
    expect((await browser.get("/admin/security")).text).toMatch(
      /Flux supprimé.*Flux activé.*Flux désactivé.*Flux ajouté/,
    );
  });

  it.each([
    ["http://journalducoin.com/defi", "adresse https d'un site public"],
    ["", "adresse https d'un site public"],
    ["https://CRYPTOAST.fr/feed/#x", "déjà dans la liste"],
  ])("is told why %j will not do, and keeps it", async (feed_url, message) => {
    const page = await add({ feed_url });
    expect(page.text).toContain(message);
    expect(page.dom.querySelector("[name=feed_url]").getAttribute("value")).toBe(feed_url);
  });

  it("cannot remove a source that is no feed", async () => {
    const page = await browser.post(ADMIN_PAGE, { intent: "remove-feed", feed_id: "mastodon" });
    expect(page.text).toContain("Ce flux n'existe plus.");
  });
});

describe.skipIf(!hasSharedData)("recorded feeds", () => {
  const EXPECTED = {
    "coindesk_2026-09.xml": [
      3,
      "Tether confirms minimal EQIBank exposure",
      ["ETH", "USDC", "USDT"],
    ],
    "cointelegraph_2026-11_excerpt.xml": [3, "Here’s what happened", ["BTC"]],
    "de_heise.atom": [15, "Die nun verfügbare Version 10", []],
    "fr_jeux-linux.xml": [20, "Après des années de silence", []],
    "fr_univers-freebox_iso8859-1.xml": [30, "« sans initiative privée", []],
    // It has 15 entries, of which one comes twice under two links.
    "pt_uol.rss": [14, "simulações de 2º turno", []],
    "rss1_iso8859.xml": [1, "Glasfaserförderung", []],
  };

  it.each(hasSharedData ? listSharedData("feeds") : [])("%s is read whole", async (file) => {
    const [count, excerpt, assets] = EXPECTED[file];
    await serve(readSharedData("feeds", file));
    const items = await rows(site, "select * from news");
    const text = items.map(({ title, summary }) => `${title} ${summary}`).join("\n");
    expect(items).toHaveLength(count);
    expect(text).toContain(excerpt);
    expect(text).not.toMatch(/\uFFFD|Ã[©¨]|<\/?[a-z]|&#?\w+;/);
    expect(
      items.filter((item) => !item.link || item.published_at_ms === item.stored_at_ms),
    ).toEqual([]);
    expect([...new Set(items.flatMap((item) => JSON.parse(item.assets)))].sort()).toEqual(assets);
  });
});
