import { describe, expect, it } from "vitest";
import { describeFooter } from "~/content/site/footer";
import { SAMPLE_TRADES } from "~/content/site/sample-trades";
import { DEFAULT_SETTINGS } from "~/domain/settings";
import { register } from "../support/accounts";
import { useSite } from "../support/site";
import { Visitor } from "../support/visitor";
import { PAGES } from "./pages";

const site = useSite();
const visit = (path: string) => new Visitor(site).get(path);

describe("the public pages", () => {
  it("show every part of the landing page", async () => {
    const { text, dom } = await visit("/");
    const labels = [
      ["FEATURES", "DOCS", "LOGIN", "START FREE", "Fonctionnalités", "Tarifs", "À propos"],
      ["LAUNCH AI AGENT", "WATCH DEMO", "12 847", "94,3 %", "Marché simulé", "Lecture calculée"],
      ["AI Agent", "Live Tracker", "Pattern Detection Beta", "Risk Management", "Portfolio"],
      ["Community", "START YOUR FREE TRIAL", "Join Discord", "Profit Stream"],
      ["Alpha Analyst", "Signal Master", "Guardian Risk", "Opportunity Hunter"],
    ];
    for (const label of labels.flat()) expect(text).toContain(label);
    expect(dom.querySelectorAll("#profit-stream li")).toHaveLength(6);
    expect(dom.querySelectorAll("#pricing article")).toHaveLength(3);
  });

  it.each(PAGES)("render %s the same each time", async (path) => {
    const [first, second] = await Promise.all([visit(`${path}?n=1`), visit(`${path}?n=2`)]);
    expect(first.headers.get("x-cache")).toBe("MISS");
    expect(second.html).toBe(first.html);
  });

  it.each(["/", "/features", "/about"])("label the unproven figures of %s", async (path) => {
    const lists = (await visit(path)).dom.querySelectorAll("main dl");
    expect(lists.length).toBeGreaterThan(0);
    for (const list of lists) {
      expect(list.closest("main > section")?.text).toContain("Données de démonstration");
    }
  });

  it("give prices with VAT, the trial, and the limit of auto-trading", async () => {
    const { text } = await visit("/pricing");
    expect(text).toMatch(
      /Starter.* 49 € TTC.*Pro Le plus populaire.* 149 € TTC.*Enterprise.* 499 € TTC/,
    );
    expect(text).toContain("14 jours");
    expect(text).toContain("L'auto-trading fonctionne sur des comptes fictifs");
  });

  it("link only to pages and anchors that exist", async () => {
    const pages = await Promise.all(PAGES.map(visit));
    const links = pages.flatMap(({ dom }) => dom.querySelectorAll('a[href^="/"]'));
    const { browser } = await register(site);
    for (const href of new Set(links.map((link) => link.attributes.href))) {
      const { status, dom } = await browser.get(href);
      const anchor = href.split("#")[1];
      expect(status, href).toBe(200);
      if (anchor) expect(dom.getElementById(anchor), href).toBeTruthy();
    }
  });

  it("run the Full Scan without JavaScript", async () => {
    const browser = new Visitor(site);
    const page = await browser.get("/features");
    expect(page.text).not.toContain("Scan terminé");
    expect((await browser.submit(page, "full-scan")).text).toContain("hausse : SOL/USDT (+5,71 %)");
  });
});

describe("the footer", () => {
  it("takes the support address and the location from the company's details", () => {
    const company = { supportEmail: "aide@example.fr", address: "Lyon" };
    expect(describeFooter({ ...DEFAULT_SETTINGS, company })).toMatchObject({
      support: { label: "aide@example.fr", to: "mailto:aide@example.fr" },
      location: "Lyon",
    });
  });

  it("falls back on the contact page, and leaves entries without a page as text", async () => {
    const { dom, text } = await visit("/about");
    expect(dom.querySelector("footer address a")?.attributes.href).toBe("/contact");
    expect(text).toContain("Carrières");
    expect(dom.querySelectorAll("footer a").map((link) => link.text)).not.toContain("Carrières");
    expect(text).toContain("vous pouvez perdre tout le capital investi");
  });
});

describe("the sample trades", () => {
  it("gain when a sale is bought back lower, and lose when a purchase is sold lower", () => {
    const results = SAMPLE_TRADES.map(({ pair, type, profit }) => `${type} ${pair} ${profit}`);
    expect(results).toContain("SELL ETH/USDT +336\u00a0$");
    expect(results).toContain("BUY XRP/USDT -183\u00a0$");
  });
});
