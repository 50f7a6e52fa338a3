import { once } from "node:events";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { commit } from "~/services/commit.server";
import { touchBooks } from "~/services/ledger/refresh-books.server";
import { insertEntries } from "~/services/ledger/rows.server";
import { memberContext } from "../ledger/member";
import { buy } from "../ledger/story";
import { type Account, register, registerAs, rows } from "../support/accounts";
import { FakeModel, type Turn } from "../support/fakes/model";
import { useSite } from "../support/site";
import { AGENT, ask, BUILT_IN, lastAnswer, lastRun, openStream, QUOTE, toolReplies } from "./site";

const model = new FakeModel();
const site = useSite({ fakes: [model], env: model.env, markets: ["BTC-USDT", "ETH-USDT"] });
const QUESTION = "Quel est le prix du BTC ?";
let member: Account;

beforeAll(async () => {
  await register(site);
  await register(site);
  member = await registerAs(site, "user");
});

describe("a model's figures", () => {
  const LIES =
    "Il cote {{f1}}. Il ira à 987 654 $, soit quarante pour cent, puis à {{f99}}.\nVoir [ici](https://evil.example/a).";

  it.each([false, true])(
    "are printed by the server or withheld (plain JSON: %s)",
    async (isPlain) => {
      model.play({ ...QUOTE, isPlain }, { text: LIES, isPlain });
      const page = await ask(member, QUESTION);
      const [{ facts }] = toolReplies(model.requests[1]);
      expect(page.text).toContain(`Il cote ${facts[0].value.replace(/\s/g, " ")}`);
      expect(page.text).toContain(
        "Il ira à [chiffre retiré], soit [chiffre retiré], puis à [chiffre retiré].",
      );
      expect(page.text).toContain("fake-small · 3 chiffres retirés");
      expect(page.html).not.toMatch(/987 654|quarante|evil\.example/);
      expect(await lastRun(site)).toMatchObject({
        outcome: "answered",
        specialist: "signal-master",
        cited_figures: 1,
        withheld_figures: 3,
        cost_micros: 2000 * 2 + 200 * 6,
        is_estimated: 0,
      });
    },
  );

  it("are filtered before they are streamed", async () => {
    model.play(QUOTE, { text: LIES });
    const stream = await (await openStream(site, member, QUESTION)).text();
    expect(stream).toContain("Il ira à ");
    expect(stream).not.toMatch(/987 654|quarante|evil|f99/);
  });

  it("have an estimated cost when the endpoint reports no usage", async () => {
    model.play({ text: "Bonjour.", usage: null });
    await ask(member, "Bonjour");
    const run = await lastRun(site);
    expect(run.is_estimated).toBe(1);
    expect(run.input_tokens).toBeGreaterThan(JSON.stringify(model.requests[0]).length / 4);
  });
});

describe("a failure leaves the question to the built-in analyst", () => {
  it.each<[string, Turn, string]>([
    ["429", { status: 429 }, "reçoit trop de demandes"],
    ["500", { status: 500 }, "est en panne"],
    [
      "a redirect",
      { status: 307, headers: { location: "https://model.example/elsewhere" } },
      "a refusé",
    ],
    [
      "a web page",
      { status: 200, body: "<html>Bienvenue</html>" },
      "a donné une réponse incomplète",
    ],
    [
      "a cut stream",
      { text: "Tout va bien. Il vaut 987", ending: "cut" },
      "a donné une réponse incomplète",
    ],
    ["no words", { text: " " }, "n'a pas conclu"],
    ["tools without end", QUOTE, "a donné une réponse incomplète"],
    [
      "words without end",
      { text: "et ".repeat(4000), isPlain: true },
      "a donné une réponse trop longue",
    ],
  ])("%s", async (_, turn, reason) => {
    model.play(turn);
    const page = await ask(member, QUESTION);
    for (const text of [QUESTION, BUILT_IN, `Le modèle de langage ${reason}`])
      expect(page.text).toContain(text);
    expect(page.text).not.toContain("Tout va bien");
    expect((await lastAnswer(site, member)).facts[0].asset).toBe("BTC");
    expect(model.requests.length).toBeLessThanOrEqual(5);
  });
});

it("tells the model what was wrong with its calls, and shows the member none of it", async () => {
  const calls = [
    { name: "quote", input: '{"asset": ' },
    { name: "quote", input: "[]" },
    { name: "drop_tables", input: {} },
    { name: "quote", input: { asset: "BTC à 987 654 $" } },
    ...QUOTE.calls,
    ...QUOTE.calls,
  ];
  model.play({ calls }, { text: "Il cote {{f1}}." });
  const page = await ask(member, QUESTION);
  const errors = toolReplies(model.requests[1]).map((reply) => "error" in reply);
  expect(errors).toEqual([true, true, true, true, false, false]);
  expect(page.html).not.toMatch(/987 654|drop_tables/);
  expect((await lastAnswer(site, member)).calls).toEqual([
    { tool: "quote", input: { asset: "BTC" } },
  ]);
});

it("keeps the question and what was written when the reader leaves", async () => {
  // What workerd logs when a client hangs up on a stream.
  site.expectErrors(/Network connection lost/);
  const leave = new AbortController();
  model.play(async () => {
    await once(leave.signal, "abort");
    return { text: "Je regarde le marché. Il est calme." };
  });
  await openStream(site, member, "Une question laissée en route", leave.signal);
  await vi.waitFor(() => expect(model.requests).toHaveLength(1), { timeout: 20_000 });
  leave.abort();
  const written = async () => (await lastAnswer(site, member))?.paragraphs.flat().join(" ");
  await expect.poll(written, { timeout: 20_000 }).toContain("Je regarde le marché.");
});

describe("proposals", () => {
  const alert = (input: object) => ({ name: "propose_alert", input: { asset: "BTC", ...input } });
  const WANTED = "Préviens-moi si le BTC dépasse 900 000";

  it("take their figures from the question, never from the model", async () => {
    model.play(
      { calls: [alert({ level: 987_654 }), alert({ level: 900_000 })] },
      { text: "À confirmer." },
    );
    const page = await ask(member, WANTED);
    expect((await lastAnswer(site, member)).proposals).toMatchObject([
      { rule: { level: 900_000 } },
    ]);
    expect(page.text).not.toMatch(/987 ?654/);
    expect(await rows(site, "select id from alerts")).toEqual([]);
  });

  it("cannot follow the news", async () => {
    const calls = [{ name: "news", input: {} }, alert({ level: 900_000 })];
    model.play({ calls }, { calls: calls.slice(1) }, { text: "Rien de neuf." });
    await ask(member, WANTED);
    const offered = model.requests.map(({ tools }) => JSON.stringify(tools).includes("propose_"));
    expect(offered).toEqual([true, false, false]);
    expect(await lastAnswer(site, member)).toMatchObject({
      author: { kind: "model" },
      proposals: [],
    });
  });
});

describe("holdings", () => {
  const MINE = "Que vaut mon portefeuille ?";
  const HOLDINGS = { calls: [{ name: "holdings", input: {} }] };
  const sent = () => JSON.stringify(model.requests.map(({ messages }) => messages));

  async function holder(asset: string) {
    const account = await registerAs(site, "user");
    const { ctx, portfolioId } = await memberContext(site, account);
    const owner = { userId: account.id, portfolioId, importId: null };
    const entries = [buy(0, `2 ${asset}`, "1000 EUR")];
    await commit(ctx, [insertEntries(ctx.db, owner, entries), touchBooks(ctx)]);
    return account;
  }

  async function decide({ browser }: Account, form: string) {
    await browser.submit(await browser.get(`${AGENT}/settings`), form);
  }

  it("reach the model only while the member agrees, in tools as in the history", async () => {
    const owner = await holder("ETH");
    model.play(HOLDINGS);
    const { text, path } = await ask(owner, MINE);
    expect(text).toContain("sans l'accord de son titulaire");
    expect((await lastAnswer(site, owner)).facts.some(({ isHeld }) => isHeld)).toBe(true);
    model.play({ text: "Bonjour." });
    await ask(owner, "Merci", {}, path);
    expect(sent()).toContain("Réponse non transmise");
    expect(sent()).not.toMatch(/ETH/i);

    await decide(owner, "share-holdings");
    model.play(HOLDINGS, { text: "Voilà." });
    await ask(owner, MINE, {}, path);
    expect(JSON.stringify(toolReplies(model.requests[1]))).toContain("ETH");
    model.play({ text: "Vous détenez surtout de l'ETH." });
    await ask(owner, "Et donc ?", {}, path);

    await decide(owner, "keep-holdings");
    model.play({ text: "Bonjour." });
    await ask(owner, "Merci", {}, path);
    expect(sent()).not.toMatch(/ETH/i);
  });

  it("are the asker's own, whatever the model asks for", async () => {
    const [asker, other] = [await holder("BTC"), await holder("ETH")];
    await decide(asker, "share-holdings");
    const [portfolio] = await rows(
      site,
      "select id from user_portfolios where user_id = ?",
      other.id,
    );
    const input = { userId: other.id, email: other.email, portfolioId: portfolio.id };
    model.play({ calls: [{ name: "holdings", input }] }, { text: "Voilà." });
    const page = await ask(asker, MINE);
    const replies = JSON.stringify(toolReplies(model.requests[1]));
    expect(replies).toContain("BTC");
    expect(replies).not.toContain("ETH");
    expect(page.html).not.toContain(other.email);
  });

  it("are read by no analyst once the operator forbids it", async () => {
    const [owner, { browser }] = [await holder("ETH"), await registerAs(site, "admin")];
    await decide(owner, "share-holdings");
    await browser.submit(await browser.get("/admin/ai-agents"), "allow-holdings");
    model.play(HOLDINGS, { status: 500 });
    expect((await ask(owner, MINE)).text).toContain(
      "n'a pas autorisé l'agent à lire les portefeuilles",
    );
    expect(sent()).not.toContain("ETH");
    await browser.submit(await browser.get("/admin/ai-agents"), "allow-holdings");
  });
});

describe("the admin", () => {
  const ADMIN = "/admin/ai-agents";
  let admin: Account;

  beforeAll(async () => {
    admin = await registerAs(site, "admin");
  });

  async function submit(path: string, form: string, fields = {}) {
    return admin.browser.submit(await admin.browser.get(path), form, fields);
  }

  async function systemPrompt(account = member) {
    model.play({ text: "Bonjour." });
    await ask(account, "Bonjour", { specialist: "guardian-risk" });
    return model.requests[0].messages[0].content;
  }

  it("sees usage and withheld figures, and no conversation", async () => {
    model.play({ text: "Il vaut 987 654 $." });
    await ask(member, "Ma question confidentielle");
    const page = await admin.browser.get(ADMIN);
    const [{ total }] = await rows(site, "select sum(withheld_figures) as total from model_runs");
    expect(page.text).toContain(`${total} sans preuve`);
    expect(page.html).not.toMatch(/confidentielle|sk-fake/);
    expect(page.roundTrips).toBe(2);
  });

  it.each<[Turn, string]>([
    [{ calls: [{ name: "ping", input: {} }] }, "et appelle les outils"],
    [{ text: "Pong" }, "n'a pas appelé l'outil du test"],
    [{ status: 404, body: "Unknown model" }, "HTTP 404 Unknown model"],
  ])("tests the connection: %j", async (turn, verdict) => {
    model.play(turn);
    expect((await submit(ADMIN, "test-model")).text).toContain(verdict);
  });

  it("rewrites instructions, cannot overwrite a colleague, and rolls back", async () => {
    const path = `${ADMIN}/guardian-risk`;
    const original = await systemPrompt();
    const stale = await admin.browser.get(path);
    await submit(path, "instructions", { text: "Parle comme un marin." });
    expect(await systemPrompt()).toContain("Parle comme un marin.");

    const late = await admin.browser.submit(stale, "instructions", { text: "Trop tard" });
    expect(late.text).toContain("Un autre administrateur");
    expect((await submit(path, "restore-instructions")).text).toContain("Parle comme un marin.");
    expect(await systemPrompt()).toBe(original);
    expect(
      await rows(site, "select detail from audit_log where action like 'agent.instr%' order by id"),
    ).toEqual([{ detail: "guardian-risk v1" }, { detail: "guardian-risk v2" }]);
  });

  it("gives a specialist its own model, and turns it off", async () => {
    const path = `${ADMIN}/guardian-risk`;
    await submit(path, "specialist", { model: "fake-large" });
    await systemPrompt();
    expect(model.requests[0].model).toBe("fake-large");

    const stale = await member.browser.get(AGENT);
    await submit(path, "specialist", { is_on: false });
    expect((await member.browser.get(AGENT)).text).not.toContain("Guardian Risk");
    const refused = await member.browser.submit(stale, "ask-agent", {
      question: "Mon risque ?",
      specialist: "guardian-risk",
    });
    expect(refused.text).toContain("Guardian Risk est désactivé");
    expect(refused.html).toContain("Mon risque ?");
    await submit(path, "specialist", { is_on: true, model: "" });
  });

  it("lets Enterprise members alone add their own instructions", async () => {
    const path = `${AGENT}/settings`;
    const text = "Je vise le long terme.";
    const refused = await member.browser.post(path, { intent: "instruct-guardian-risk", text });
    expect(refused.text).toContain("La personnalisation des spécialistes");
    expect(await systemPrompt()).not.toContain(text);

    const setPlan = (plan: string) =>
      rows(site, "update entitlements set plan = ? where user_id = ?", plan, member.id);
    await setPlan("enterprise");
    await member.browser.submit(await member.browser.get(path), "instruct-guardian-risk", { text });
    expect(await systemPrompt()).toContain(text);
    expect(await systemPrompt(admin)).not.toContain(text);
    await setPlan("pro");
    expect(await systemPrompt()).not.toContain(text);
    expect((await member.browser.get(path)).html).toContain(text);
  });

  it("has a daily cap that questions asked together cannot pass", async () => {
    await rows(site, "delete from model_runs");
    // A call sets aside 1.50 €, and costs as much.
    await submit(ADMIN, "model-budget", {
      daily_cap: "4,00",
      input_price: "0",
      output_price: "1000",
    });
    model.play({ text: "Bonjour.", usage: { prompt_tokens: 1, completion_tokens: 1500 } });
    const pages = await Promise.all(
      [1, 2, 3, 4, 5, 6].map((n) => ask(member, `${QUESTION} (${n})`)),
    );
    expect(model.requests).toHaveLength(2);
    expect(pages.filter(({ text }) => text.includes("a atteint son budget du jour"))).toHaveLength(
      4,
    );
    expect(await rows(site, "select sum(cost_micros) as spent from model_runs")).toEqual([
      { spent: 3e6 },
    ]);
    await submit(ADMIN, "model-budget", { daily_cap: "10", input_price: "2", output_price: "6" });
  });
});
