import { beforeEach, describe, expect, it } from "vitest";
import { HOUR_MS, MINUTE_MS } from "~/domain/durations";
import { attemptMessage } from "~/services/alerts/delivery/attempt.server";
import { deliverMail } from "~/services/outbox/deliver.server";
import { type Account, dumpDatabase, register, rows } from "../support/accounts";
import { FakeDiscord } from "../support/fakes/discord";
import { FakeTelegram } from "../support/fakes/telegram";
import { liveContext } from "../support/live";
import { useSite } from "../support/site";
import { bell, createAlert, storeCloses, tick } from "./scene";

const discord = new FakeDiscord();
const telegram = new FakeTelegram();
const fakes = [discord, telegram];
const site = useSite({ fakes, env: { TELEGRAM_BOT_TOKEN: telegram.botToken } });
const PATH = "/dashboard/alerts/channels";
const CHAT = { id: 987654321, username: "trader" };
const PATIENT = { timeout: 30_000 };
let member: Account;

beforeEach(async () => {
  await rows(site, "delete from alert_messages");
  await storeCloses(site, "BTC-USD", [100, 100]);
  member = await register(site);
  for (const fake of fakes) fake.messages.length = 0;
});

const post = (intent: string, fields = {}) => member.browser.post(PATH, { intent, ...fields });
const log = async () => (await member.browser.get("/dashboard/alerts/log")).text;

async function invite(): Promise<string> {
  const page = await member.browser.submit(await member.browser.get(PATH), "invite-telegram");
  return /t\.me\/vigie_bot\?start=([\w-]+)/.exec(page.html)?.[1] ?? "";
}

async function connectBoth() {
  await post("connect-discord", { webhook_url: discord.webhookUrl });
  telegram.receive(CHAT, `/start ${await invite()}`);
  return post("link-telegram");
}

/** Leaves the messages unsent: a job run from the test has no queue. */
async function fireOne(fields = {}) {
  await tick(site, { symbol: "BTC-USD", last: 100 });
  await createAlert(member, "price", { target: "BTC-USD", level: "110", ...fields });
  await tick(site, { symbol: "BTC-USD", last: 120 });
}

/** Runs the job of each unsettled message three times at once. */
async function deliverAt(nowMs: number) {
  const ctx = { ...(await liveContext(site, fakes)), nowMs };
  const due = await rows(site, "select id from alert_messages where due_at_ms is not null");
  await Promise.all([...due, ...due, ...due].map(({ id }) => attemptMessage(ctx, String(id))));
}

describe("connecting", () => {
  it("never shows or stores a webhook or a chat in clear", async () => {
    const page = await connectBoth();
    const token = discord.webhookUrl.split("/").at(-1) ?? "";
    expect(page.text).toContain(`Webhook : …${token.slice(-4)}`);
    expect(page.text).toContain("Conversation : @trader");
    expect(page.roundTrips).toBe(2);
    const everything = page.html + (await dumpDatabase(site));
    expect(everything).not.toContain(token);
    expect(everything).not.toContain(String(CHAT.id));

    await post("disconnect-channel", { channel: "discord" });
    expect((await post("test-channel", { channel: "discord" })).text).toContain("pas connecté");
  });

  it("refuses an address that is not a Discord webhook", async () => {
    const page = await post("connect-discord", { webhook_url: "https://discord.com/channels/1/2" });
    expect(page.text).toContain("Ce n'est pas l'adresse d'un webhook Discord");
  });

  it("links the first private chat to send the code, while it lasts", async () => {
    const code = await invite();
    telegram.receive({ id: 1 }, "/start autre-code");
    telegram.receive({ id: -2, type: "group" }, `/start ${code}`);
    expect((await post("link-telegram")).text).toContain("Le bot n'a pas reçu votre code");

    await rows(site, "update telegram_invitations set expires_at_ms = 1");
    telegram.receive({ id: 3 }, code);
    expect((await post("link-telegram")).text).toContain("Ce lien Telegram a expiré");

    const fresh = await invite();
    for (let i = 0; i < 150; i++) telegram.receive({ id: 4 }, "bonjour");
    for (const id of [5, 6]) telegram.receive({ id }, fresh);
    await post("link-telegram");
    await post("test-channel", { channel: "telegram" });
    expect(telegram.messages.map(({ chat_id }) => chat_id)).toEqual(["5"]);
  });

  it("tests each channel, three times at most", async () => {
    await connectBoth();
    await post("test-channel", { channel: "email" });
    await site.waitForMail(member.email, /Message de test/);
    for (let i = 0; i < 3; i++) {
      expect((await post("test-channel", { channel: "discord" })).text).toContain("test envoyé");
    }
    expect((await post("test-channel", { channel: "discord" })).text).toContain(
      "Trop de tentatives",
    );
    expect(discord.messages).toHaveLength(3);
    expect(await bell(site, member)).toEqual([]);
  });
});

describe("a firing", () => {
  beforeEach(async () => {
    await connectBoth();
    for (const fake of fakes) fake.attempts = 0;
  });

  it("gives one message on each channel through the queue, despite errors and limits", async () => {
    discord.failNext({ status: 500 });
    telegram.failNext({ status: 429, retryAfterSeconds: 1 });
    await fireOne({ alert_name: "@everyone **gras** <b>" });
    await Promise.all([site.runCron(), site.runCron()]);
    await expect.poll(async () => (await log()).match(/Envoyé/g)?.length, PATIENT).toBe(3);

    expect([discord.attempts, telegram.attempts]).toEqual([2, 2]);
    expect(discord.messages).toEqual([
      {
        content: expect.stringContaining("@everyone \\*\\*gras\\*\\* \\<b\\>"),
        allowed_mentions: { parse: [] },
      },
    ]);
    expect(telegram.messages.map(({ text, parse_mode }) => [text, parse_mode])).toEqual([
      [expect.stringContaining("@everyone **gras** <b>"), undefined],
    ]);
    expect((await site.mailbox()).filter(({ text }) => text.includes("gras"))).toHaveLength(1);
  }, 60_000);

  it("waits as long as Discord asks, for every message to that webhook", async () => {
    const only = { email: false, telegram: false };
    discord.failNext({ status: 429, retryAfterSeconds: 600 });
    await fireOne(only);
    await deliverAt(Date.now());
    await fireOne(only);
    await deliverAt(Date.now() + 9 * MINUTE_MS);
    expect(discord.attempts).toBe(1);
    expect(await log()).toContain("Le service a demandé de patienter. Code 429. Nouvel essai");
    await deliverAt(Date.now() + 11 * MINUTE_MS);
    expect(discord.messages).toHaveLength(2);
  });

  it("switches off a deleted webhook and a blocked chat, with one notice each", async () => {
    discord.failNext({ status: 404 });
    telegram.failNext({ status: 403 });
    await fireOne({ email: false, repeat: "15min" });
    await deliverAt(Date.now());
    const laterMs = Date.now() + HOUR_MS;
    await tick(site, { symbol: "BTC-USD", last: 120, low: 100, atMs: laterMs });
    await deliverAt(laterMs);
    await rows(site, "delete from alerts");
    await rows(site, "delete from latest_quotes");

    expect([discord.attempts, telegram.attempts]).toEqual([1, 1]);
    expect(
      (await bell(site, member)).filter((title) => /ne partent plus/.test(title)),
    ).toHaveLength(2);
    expect(await log()).toMatch(/pas connecté.+le canal a été désactivé\. Code 404/);
    expect((await member.browser.get(PATH)).text).toContain("le bot a sans doute été bloqué");
  });

  it("keeps a member's chat when it is the site's token that Telegram refuses", async () => {
    await fireOne({ email: false, discord: false });
    const ctx = await liveContext(site, fakes);
    const [message] = await rows(site, "select id from alert_messages");
    const config = { ...ctx.config, telegramBotToken: "1:revoked" };
    await attemptMessage({ ...ctx, config }, String(message?.id));
    expect(await log()).toContain("l'exploitant doit le configurer");
    expect((await member.browser.get(PATH)).text).toContain("Conversation : @trader");
  });

  it("expires rather than arrive hours late, in the outbox too", async () => {
    await fireOne({ telegram: false });
    discord.failNext({ status: 500 });
    await deliverAt(Date.now());
    const lateMs = Date.now() + 7 * HOUR_MS;
    await deliverAt(lateMs);
    const [mail] = await rows(site, "select id from alert_messages where channel = 'email'");
    await deliverMail({ ...(await site.system()), nowMs: lateMs }, { id: String(mail?.id) });
    expect(discord.messages).toEqual([]);
    expect((await log()).match(/Expiré/g)).toHaveLength(2);
  });

  describe("in quiet hours", () => {
    const clock = new Intl.DateTimeFormat("fr-FR", {
      timeZone: "Europe/Paris",
      timeStyle: "short",
    });
    const inHours = (hours: number) => Date.now() + hours * HOUR_MS;

    beforeEach(async () => {
      const [starts_at, ends_at] = [-2, 9].map((hours) => clock.format(inHours(hours)));
      await post("set-quiet-hours", { starts_at, ends_at });
    });

    it("rings the bell, and holds the rest until they end unless it is urgent", async () => {
      await fireOne({ alert_name: "Calme" });
      await fireOne({ alert_name: "Pressée", is_urgent: true, email: false });
      await deliverAt(Date.now());
      await deliverAt(inHours(7));
      expect(await bell(site, member)).toHaveLength(2);
      expect(discord.messages.map(({ content }) => /Calme|Pressée/.exec(content)?.[0])).toEqual([
        "Pressée",
      ]);
      expect((await log()).match(/Retenu Heures calmes : partira le/g)).toHaveLength(3);
      await deliverAt(inHours(11));
      expect([discord.messages.length, telegram.messages.length]).toEqual([2, 2]);
      expect(await log()).toContain("Email En attente");
    });

    it("is let go when the member turns them off", async () => {
      await fireOne({ email: false });
      await deliverAt(Date.now());
      expect(discord.messages).toEqual([]);
      await member.browser.submit(await member.browser.get(PATH), "clear-quiet-hours");
      await deliverAt(Date.now());
      expect(discord.messages).toHaveLength(1);
    });
  });
});
