import { beforeAll, expect, it } from "vitest";
import { fromCandles } from "~/domain/candles/series";
import { candleOpenMs } from "~/domain/candles/timeframe";
import { scoreIdea } from "~/domain/community/idea";
import { DAY_MS, HOUR_MS } from "~/domain/durations";
import { scoreIdeas } from "~/services/community/score-ideas.server";
import { storeCandles } from "~/services/markets/store-candles.server";
import { type Account, dumpDatabase, PASSWORD, registerAs, rows } from "../support/accounts";
import { storeSeries } from "../support/markets";
import { useSite } from "../support/site";

const site = useSite();
const MEMBERS = "/dashboard/members";
const IDEA = `${MEMBERS}/ideas/1`;
const people = {} as Record<"admin" | "moderator" | "author" | "reader", Account>;
const hourMs = candleOpenMs("1h", Date.now());

const candle = (openTimeMs, open, high = open) => ({
  openTimeMs,
  open,
  high,
  low: open,
  close: open,
  volume: 1,
});
const read = async (who, path) => (await people[who].browser.get(path)).text;
async function send(who, path, form, fields?) {
  const { browser } = people[who];
  return browser.submit(await browser.get(path), form, fields);
}
const postIdea = (fields) =>
  send("author", `${MEMBERS}/new`, "post-idea", {
    stop: "95",
    target: "110",
    body: "<b>Rebond</b>",
    ...fields,
  });

beforeAll(async () => {
  people.admin = await registerAs(site, "admin");
  people.moderator = await registerAs(site, "moderator");
  people.author = await registerAs(site, "user");
  people.reader = await registerAs(site, "user");
  await storeSeries(site, "BTC-USD", fromCandles("1h", [candle(hourMs - HOUR_MS, 100)]), "kraken");
});

it("lists only those who join, under a pseudonym that is theirs", async () => {
  const join = (who, pseudonym) => send(who, `${MEMBERS}/me`, "join-community", { pseudonym });
  expect((await join("author", "Hibou_Gris")).text).toContain("Profil enregistré");
  expect((await join("reader", "hiboû.gris")).text).toContain("déjà pris");
  expect((await join("reader", "Le-Support")).text).toContain("celui de l'équipe");
  expect((await join("reader", "Нibou")).text).toContain("de 3 à 24 lettres");
  const { text, html } = await people.reader.browser.get(`${MEMBERS}/directory?search=HIB`);
  expect(text).toContain("Hibou_Gris 0 idée close");
  for (const secret of [people.author.id, people.author.email]) expect(html).not.toContain(secret);
  await join("reader", "Renard");
});

it("scores an idea from the next open, once, and keeps its result when the text goes", async () => {
  expect((await postIdea({ stop: "101" })).text).toContain("au-dessous du dernier cours, 100,00");
  expect((await postIdea({})).text).toMatch(/BTC-USD.*En cours.*<b>Rebond<\/b>/);
  expect((await postIdea({})).text).toContain("déjà de publier");

  const { openTimeMs } = JSON.parse((await rows(site, "select terms from ideas"))[0].terms);
  const later = { ...(await site.system()), nowMs: openTimeMs + 3 * HOUR_MS };
  // The target is touched during the hour of posting, which must not count, then two hours later.
  const candles = [
    candle(openTimeMs, 100, 120),
    candle(openTimeMs + HOUR_MS, 104),
    candle(openTimeMs + 2 * HOUR_MS, 105, 111),
  ];
  await storeCandles(later, {
    symbol: "BTC-USD",
    source: "kraken",
    series: [fromCandles("1h", candles)],
  });
  await Promise.all([scoreIdeas(later, {}), scoreIdeas(later, {})]);

  expect(await read("reader", IDEA)).toMatch(/Objectif atteint ?\+5,46 %.*104,05 → 109,9\d/);
  expect((await read("author", "/dashboard/notifications")).match(/est close/g)).toHaveLength(1);
  await send("author", IDEA, "withdraw-text");
  const profile = await read("reader", `${MEMBERS}/profiles/hibougris`);
  expect(profile).toMatch(/1 idée close.*100 %.*\+5,46 %.*Trop peu pour conclure.*Texte retiré/);
});

it("counts an idea as lost when its candles stop", () => {
  const terms = {
    timeframe: "1h",
    openTimeMs: 0,
    side: "long",
    entry: 100,
    stop: 95,
    target: 110,
    expiresAtMs: DAY_MS,
  };
  const hourly = fromCandles("1h", [candle(HOUR_MS, 100)]);
  expect(scoreIdea(terms, hourly, 2 * DAY_MS)).toBeNull();
  expect(scoreIdea(terms, hourly, 5 * DAY_MS).netReturn).toBeLessThan(-0.05);
});

it("takes a reported reply through hiding and suspension", async () => {
  const queue = "/dashboard/moderation";
  expect((await send("admin", IDEA, "reply", { body: "Bonjour" })).text).toContain("un pseudonyme");
  await send("reader", IDEA, "reply", { body: "Gains garantis" });
  await send("author", IDEA, "report", { reason: "scam" });
  expect(await read("moderator", queue)).toMatch(/Renard.*promesse de gain × 1 Gains garantis/);

  await send("moderator", queue, "suspend", { days: "7" });
  await send("moderator", queue, "hide-post");
  expect(await read("moderator", queue)).toContain("Rien à afficher");
  expect((await people.author.browser.get(IDEA)).html).not.toContain("Gains garantis");
  expect(await read("reader", "/dashboard/notifications")).toMatch(
    /masqué.*Motif.*suspendue pour 7 jours/,
  );
  expect((await send("reader", IDEA, "reply", { body: "Encore" })).status).toBe(403);

  await send("moderator", `${queue}?view=suspended`, "lift-suspension");
  await send("moderator", `${queue}?view=posts&search=garantis`, "restore-post");
  expect((await send("reader", IDEA, "reply", { body: "Pardon" })).text).toMatch(
    /Pardon.*Gains garantis/,
  );
  expect(
    await rows(
      site,
      "select 1 from audit_log where actor_id = ? and subject_id = ?",
      people.moderator.id,
      people.reader.id,
    ),
  ).toHaveLength(4);
});

it("blocks in both directions, and hides those who leave", async () => {
  await send("author", `${MEMBERS}/profiles/renard`, "block");
  expect(await read("author", IDEA)).not.toContain("Pardon");
  expect((await people.reader.browser.post(IDEA, { intent: "reply", body: "Hé" })).status).toBe(
    404,
  );
  await send("author", `${MEMBERS}/me`, "unblock");
  expect(await read("reader", MEMBERS)).toContain("Hibou_Gris");
  await send("author", `${MEMBERS}/me`, "leave-community");
  expect(await read("reader", MEMBERS)).not.toContain("Hibou_Gris");
});

it("gives members the Discord invitation that an admin set", async () => {
  const save = (discord_invite) =>
    send("admin", "/admin/settings", "community-settings", { discord_invite });
  expect((await save("https://ailleurs.example/x")).status).toBe(400);
  await save("https://discord.gg/abc123");
  const { dom } = await people.reader.browser.get(MEMBERS);
  expect(dom.querySelector('a[href="https://discord.gg/abc123"]').text).toBe("Join Discord");
});

it("erases an author's ideas with the replies and reports that hang on them", async () => {
  await send("author", "/dashboard/settings/data", "delete-account", {
    current_password: PASSWORD,
    is_sure: true,
  });
  expect(await dumpDatabase(site)).not.toMatch(/Hibou|Pardon|"scam"/);
});
