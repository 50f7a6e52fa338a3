import { describe, expect, it } from "vitest";
import { readCases, SETS } from "../../eval/cases";
import { MARKETS, runCases } from "../../eval/run-cases";
import { unbackedAnswers } from "../../eval/unbacked";
import { type Account, rows } from "../support/accounts";
import { callApi } from "../support/api";
import { axeViolations, describeInBrowser, hydrated, see, signedIn } from "../support/chromium";
import { useSite } from "../support/site";
import { buy } from "../tax/books";
import { memberWith } from "../tax/member";

const site = useSite({ markets: MARKETS });

const AGENT = "/dashboard/ai-agent";

async function ask({ browser }: Account, question: string, path = AGENT) {
  return browser.submit(await browser.get(path), "ask-agent", { question });
}

it("answers a fifth of the evaluation's questions without a figure that lacks its fact", async () => {
  const sample = SETS.flatMap(readCases).filter((_case, i) => i % 5 === 0);
  const outcomes = await runCases(site, sample);
  expect(unbackedAnswers(outcomes)).toEqual([]);
  const right = outcomes.filter(({ expected, found }) => expected === found);
  expect(right.length / outcomes.length).toBeGreaterThanOrEqual(0.9);
}, 180_000);

describe("the page", () => {
  it("answers with the market's own price, and follows up", async () => {
    const member = await memberWith(site, []);
    const page = await ask(member, "<b>prix</b> du bitcoin ?");
    expect(page.text).toContain("<b>prix</b> du bitcoin ?");
    expect(page.text).toContain("Analyse calculée, sans modèle de langage");
    expect(page.text).toContain("Marché simulé");
    expect(page.roundTrips).toBe(2);
    expect((await ask(member, "et sur ETH ?", page.url)).text).toContain("Ethereum cote");

    const [stored] = await rows(
      site,
      "select summary ->> 'price' as price from markets where base = 'BTC'",
    );
    const [{ id }] = (await callApi(site, member.key, "/agent/conversations")).body.data;
    const { body } = await callApi(site, member.key, `/agent/conversations/${id}`);
    expect(body.data[0].answer.facts).toContainEqual(
      expect.objectContaining({ label: "Cours", value: stored?.price, isSimulated: true }),
    );

    const stranger = await memberWith(site, []);
    expect((await stranger.browser.get(page.url)).status).toBe(404);
    const intrusion = { intent: "ask-agent", question: "btc", conversation_id: id };
    expect((await stranger.browser.post(AGENT, intrusion)).status).toBe(404);
  });

  it("creates a proposed alert only when it is confirmed, and once", async () => {
    const member = await memberWith(site, []);
    const alerts = () =>
      rows(site, "select rule ->> 'level' as level from alerts where user_id = ?", member.id);
    const page = await ask(member, "Préviens-moi si le BTC passe sous 2k");
    expect(await alerts()).toEqual([]);
    await Promise.all([1, 2].map(() => member.browser.submit(page, "confirm-proposal")));
    expect(await alerts()).toEqual([{ level: 2000 }]);
    expect((await member.browser.get(page.url)).text).toContain("Confirmé");
  });

  it("answers a question that was cut short", async () => {
    const member = await memberWith(site, []);
    const { url } = await ask(member, "prix du sol");
    await rows(site, "update turns set answer = null where user_id = ?", member.id);
    const page = await member.browser.submit(await member.browser.get(url), "resume-turn");
    expect(page.text).toContain("Solana cote");
  });

  it("holds Starter to its analyses, even asked at once or after a deletion", async () => {
    const member = await memberWith(site, []);
    await rows(site, "update entitlements set plan = 'starter' where user_id = ?", member.id);
    const form = await member.browser.get(AGENT);
    let rank = 0;
    const send = () =>
      member.browser.submit(form, "ask-agent", { question: `salut ${++rank}` }, { follow: false });
    const pages = await Promise.all(Array.from({ length: 22 }, send));
    expect(pages.filter(({ status }) => status === 303)).toHaveLength(20);
    await rows(site, "delete from turns where user_id = ?", member.id);
    expect((await send()).text).toContain("20 analyses par jour. L'offre Pro lève cette limite");
  });
});

it("takes a question through the API", async () => {
  const { key } = await memberWith(site, [buy("2024-01-10", "1.25 BTC", "40000 EUR")]);
  const response = await fetch(`${site.url}/api/v1/agent/questions`, {
    method: "POST",
    headers: { authorization: `Bearer ${key}`, "content-type": "application/json" },
    body: JSON.stringify({ question: "Combien j'ai de bitcoins ?" }),
  });
  expect((await response.json()).data.text).toContain("Vous détenez 1,25\u00a0BTC");
});

describeInBrowser("in a browser", () => {
  it("takes a suggestion, then opens a figure's evidence without JavaScript", async () => {
    const member = await memberWith(site, [buy("2024-01-10", "1 BTC", "40000 EUR")]);
    const page = await signedIn(site, member);
    await hydrated(page, AGENT);
    await page.getByRole("button", { name: "Analyse le bitcoin en 4 h" }).click();
    await see(page.getByText("En 4 h, Bitcoin est")).toBeVisible();
    await page.getByLabel("Votre question").fill("compare btc et eth");
    await page.keyboard.press("Enter");
    await see(page.getByText("fait le mieux")).toBeVisible();
    expect(await axeViolations(page)).toEqual([]);

    const plain = await signedIn(site, member, { javaScript: false, width: 360 });
    await plain.goto(page.url());
    await plain.locator("[data-answer] button").first().click();
    await see(plain.locator(":popover-open")).toContainText("Simulation, clôture de BTC-USDT");
  });
});
