import { beforeAll, describe, expect, it, vi } from "vitest";
import { HOUR_MS } from "~/domain/durations";
import { storeCloses } from "../alerts/scene";
import { type Account, createKey, registerAs, rows } from "../support/accounts";
import { callApi, readPages } from "../support/api";
import { useSite } from "../support/site";
import { BOTS_PATH, backdate, createBot, enterPosition, LAST_CLOSE_MS, openMarket } from "./scene";

const site = useSite();
let member: Account;
let admin: Account;

beforeAll(async () => {
  await openMarket(site);
  await storeCloses(site, "OLD-USD", [1, 1], { source: "csv-file" });
  [member, admin] = [await registerAs(site, "user"), await registerAs(site, "admin")];
});

const idOf = ({ path }) => path.split("/").at(-1);

describe("a bot's pages", () => {
  it("launch it, explain it, close it and delete it", async () => {
    const { browser } = member;
    const created = await createBot(member, { name: "<b>Essai</b>", capital: "2 000,50" });
    expect(created.text).toContain("<b>Essai</b> En marche");
    expect(created.text).toContain("Départ : 2 000,50 $");
    expect(created.text).toContain("Oui : la clôture est au-dessus de 1");

    await enterPosition(site, idOf(created));
    const holding = await browser.get(created.path);
    expect(holding.roundTrips).toBe(2);
    expect(holding.text).toContain("Position ouverte");
    expect(holding.text).toContain("La clôture (100,00) est au-dessus de 1.");
    const list = await browser.get(BOTS_PATH);
    expect([list.roundTrips, list.text]).toEqual([2, expect.stringContaining("BTC en cours")]);

    const closed = await browser.submit(holding, "close-bot");
    expect(closed.text).toContain("En pause");
    expect(closed.text).toContain("À votre demande");
    expect((await browser.get(`${created.path}?view=orders`)).text).toMatch(/Vente .+ Achat /);
    expect((await browser.submit(closed, "resume-bot")).text).toContain("Bot relancé");
    const prudent = await browser.submit(closed, "configure-bot", { mode: "prudent" });
    expect(prudent.text).toContain("Exposition maximale 25 %");

    expect((await admin.browser.get(created.path)).status).toBe(404);
    expect((await admin.browser.submit(closed, "delete-bot")).status).toBe(404);
    expect((await browser.submit(closed, "delete-bot")).text).toContain("Aucun bot");
  });

  it.each([
    [{ capital: "beaucoup" }, "nombre"],
    [{ symbol: "NOPE-USD" }, "Choisissez un marché de la liste."],
    [{ symbol: "OLD-USD" }, "viennent d'un fichier"],
    [{ strategy_id: "nope" }, "n'est plus proposée"],
  ])("refuse %o, and keep what was typed", async (fields, message) => {
    const page = await createBot(member, { name: "Mon bot", ...fields });
    expect([page.status, page.text]).toEqual([400, expect.stringContaining(message)]);
    expect(page.html).toContain('value="Mon bot"');
  });

  it("stay readable without the plan, and say how to lift the limit", async () => {
    const lapsed = await registerAs(site, "user");
    const created = await createBot(lapsed);
    await rows(site, "update entitlements set ends_at_ms = 0 where user_id = ?", lapsed.id);
    expect((await lapsed.browser.get(`${BOTS_PATH}/new`)).text).toContain("au moins l'offre Pro");
    const paused = await lapsed.browser.submit(created, "pause-bot");
    expect(paused.text).toContain("Votre offre ne couvre plus ce bot");
    expect((await lapsed.browser.submit(paused, "resume-bot")).text).toContain(
      "au moins l'offre Pro",
    );
  });
});

it("turns a backtest into a bot in one click, for its owner alone", async () => {
  const { browser } = member;
  const form = await browser.get("/dashboard/strategies/new");
  const result = await browser.submit(form, "create-backtest", {
    timeframe: "1h",
    "sma-cross-fast": "7",
  });
  const bot = await browser.submit(result, "launch-backtest");
  expect(bot.text).toContain("BTC-USD, bougies de 1 heure, mode Dynamique.");
  expect(bot.text).toContain("Moyenne courte 7");
  expect(
    bot.dom.querySelectorAll(".sidebar-link[aria-current]").map(({ text }) => text),
  ).not.toContainEqual(expect.stringContaining("Stratégies"));
  expect((await admin.browser.submit(result, "launch-backtest")).text).toContain("Aucun bot");
});

it("follows a signal from its page, once", async () => {
  const openTimeMs = LAST_CLOSE_MS - HOUR_MS;
  await rows(
    site,
    `insert into signals (symbol, issued_at_ms, timeframe, strategy, version, open_time_ms, side, entry,
      stop, target, expires_at_ms, figures, seal_seq)
      values ('BTC-USD', ?1, '1h', 'rsi-reversal', 1, ?2, 'long', 100, 90, 130, ?3, '[[31, 30]]', 1)`,
    LAST_CLOSE_MS,
    openTimeMs,
    LAST_CLOSE_MS + 10 * HOUR_MS,
  );
  const { browser } = member;
  const signal = await browser.get(`/dashboard/signals/BTC-USD/1h/rsi-reversal/${openTimeMs}`);
  const bot = await browser.submit(signal, "follow-signal");
  expect(bot.text).toContain("Ordre en attente : achat");
  expect(bot.text).toContain("stop à 90,00 $ ; objectif à 130,00 $");
  expect((await browser.submit(signal, "follow-signal")).text).toContain("Vous suivez déjà");
  expect((await browser.submit(bot, "close-bot")).text).toContain("Suivi terminé");
});

it("runs a bot from cron, after a restart", async () => {
  const botId = idOf(await createBot(member));
  const dueAt = () => rows(site, "select due_at_ms from bots where id = ?", botId);
  const caughtUp = [{ due_at_ms: LAST_CLOSE_MS + HOUR_MS }];
  await backdate(site, botId, 60);
  await site.restart();
  await site.runCron();
  await vi.waitFor(async () => expect(await dueAt()).toEqual(caughtUp), { timeout: 30_000 });
});

it("serves bots through the API", async () => {
  const owner = await registerAs(site, "user");
  const [key, readKey] = [await createKey(owner, "write"), await createKey(owner)];
  async function post(path, body?, bearer = key) {
    const response = await fetch(`${site.url}/api/v1${path}`, {
      method: "POST",
      headers: { authorization: `Bearer ${bearer}` },
      body: body && JSON.stringify(body),
    });
    return { status: response.status, ...(await response.json()) };
  }

  const order = { strategyId: "eager", symbol: "btc-usd", timeframe: "1h" };
  expect((await post("/bots", order, readKey)).status).toBe(403);
  expect((await post("/bots", { ...order, mode: "wild" })).status).toBe(400);
  const { id } = (await post("/bots", order)).data;
  await post("/bots", { ...order, strategyId: "sma-cross" });
  const listed = await readPages(site, readKey, "/bots?limit=1");
  expect(listed.map(([bot]) => bot.strategyId)).toEqual(["eager", "sma-cross"]);

  await enterPosition(site, id);
  const { position, cash } = (await callApi(site, readKey, `/bots/${id}`)).body.data;
  expect([position.side, cash]).toEqual(["long", expect.closeTo(5000)]);
  expect((await post(`/bots/${id}/pause`)).data).toEqual({ id, status: "paused" });
  expect((await post(`/bots/${id}/resume`)).data.status).toBe("running");
  expect((await post(`/bots/${id}/close-all`)).data.status).toBe("paused");

  expect(await readPages(site, readKey, `/bots/${id}/orders?limit=1`)).toMatchObject([
    [{ action: "enter", price: expect.closeTo(100.05) }],
    [{ action: "exit", price: expect.closeTo(109.945), reason: "member" }],
  ]);
  const journal = (await readPages(site, readKey, `/bots/${id}/journal?limit=3`)).flat();
  expect(journal[1]).toMatchObject({ kind: "entry-placed", title: "Ordre placé : achat" });
  const stranger = await createKey(member, "write");
  expect((await callApi(site, stranger, `/bots/${id}/journal`)).status).toBe(404);
  expect((await post(`/bots/${id}/close-all`, undefined, stranger)).status).toBe(404);
});

it("lets an admin change a mode, publish a version and stop every bot, and audits each", async () => {
  const { browser } = admin;
  const page = await browser.get("/admin/trading-modes");
  expect((await browser.submit(page, "prudent-mode", { max_exposure: "0" })).status).toBe(400);
  await browser.submit(page, "prudent-mode", { max_exposure: "12,5" });
  const form = await browser.get("/admin/trading-modes/publish?strategy=sma-cross");
  await browser.submit(form, "publish-strategy", { "sma-cross-fast": "10" });
  expect((await browser.submit(form, "publish-strategy")).text).toContain("Une autre version");
  const blank = await browser.get("/admin/trading-modes/publish");
  await browser.submit(blank, "publish-strategy", { name: "Maison", summary: "Une idée." });

  const { text } = await member.browser.get(`${BOTS_PATH}/new`);
  for (const part of ["maximale : 12,5 %", "maximale : 50 %", "de moyennes (v2)", "Maison (v1)"]) {
    expect(text).toContain(part);
  }

  await browser.submit(page, "stop-bots");
  const stopped = await browser.submit(page, "allow-webhooks");
  expect((await member.browser.get(BOTS_PATH)).text).toContain("a arrêté tous les bots");
  await browser.submit(stopped, "stop-bots");
  const audited = await rows(
    site,
    "select action from audit_log where actor_id = ? and action not like 'account%' order by id",
    admin.id,
  );
  expect(audited.map(({ action }) => action)).toEqual([
    "bots.mode-changed",
    "strategy.published",
    "strategy.published",
    "bots.stopped",
    "bots.webhooks-forbidden",
    "bots.restarted",
  ]);
});
