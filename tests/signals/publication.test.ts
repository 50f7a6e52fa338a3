import { afterEach, describe, expect, it, vi } from "vitest";
import { DAY_MS, MINUTE_MS } from "~/domain/durations";
import { readConfig } from "~/platform/config";
import { publishHead } from "~/services/signals/publish-head.server";
import { seedSimulatedRecord } from "~/services/signals/seed-simulated.server";
import { FakeDiscord } from "../support/fakes/discord";
import { FakeTelegram } from "../support/fakes/telegram";
import { openMarket, WATCH_MS } from "./market";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

async function openWithChannels() {
  const [discord, telegram] = [new FakeDiscord(), new FakeTelegram()];
  const market = await openMarket({
    SIGNALS_DISCORD_WEBHOOK_URL: discord.webhookUrl,
    TELEGRAM_BOT_TOKEN: telegram.botToken,
    SIGNALS_TELEGRAM_CHAT: "@vigie",
  });
  const toDatabase = fetch;
  vi.stubGlobal("fetch", (target, init) => {
    if (target instanceof Request) return toDatabase(target, init);
    return (target.host === discord.host ? discord : telegram).handle(new Request(target, init));
  });
  await market.deliver({ toMs: WATCH_MS });
  await seedSimulatedRecord(market.at(WATCH_MS), {});
  return { market, discord, telegram, publish: (nowMs) => publishHead(market.at(nowMs), {}) };
}

it("posts each new head once on each channel", async () => {
  const { market, discord, telegram, publish } = await openWithChannels();
  await Promise.all([publish(WATCH_MS), publish(WATCH_MS)]);
  await publish(WATCH_MS + 10 * MINUTE_MS);
  const first = await market.verify(WATCH_MS);
  const endMs = await market.watch(WATCH_MS, 1);
  await publish(endMs);
  const second = await market.verify(endMs);

  const heads = [first, second].map(({ head }) => expect.stringContaining(`\n${head.hash}\n`));
  expect(discord.messages.map(({ content }) => content)).toEqual(heads);
  expect(telegram.messages.map(({ text }) => text)).toEqual(heads);
  expect(telegram.messages[0].text).toContain("marché simulé");
});

it("waits out a limit, retries an outage and leaves a deleted webhook alone", async () => {
  const logged = vi.spyOn(console, "error").mockReturnValue();
  const { discord, telegram, publish } = await openWithChannels();
  discord.failNext({ status: 404 });
  telegram.failNext({ status: 429, retryAfterSeconds: 90 }, { status: 500 });
  for (const minute of [0, 1, 2, 3, 4]) await publish(WATCH_MS + minute * MINUTE_MS);
  expect([discord.attempts, telegram.attempts, telegram.messages.length]).toEqual([1, 3, 1]);
  expect(logged.mock.calls.join()).toMatch(/Discord \(404\).*Telegram \(500\)/);

  await publish(WATCH_MS + DAY_MS);
  expect(discord.messages).toHaveLength(1);
});

describe("the settings", () => {
  const base = {
    RUNTIME: "local",
    DATABASE_URL: "libsql://db.vigie.example",
    APP_URL: "https://vigie.example",
    APP_SECRET: "s".repeat(32),
  };

  it.each([
    ["SIGNALS_DISCORD_WEBHOOK_URL", "https://vigie.example/api/webhooks/1/a"],
    ["SIGNALS_TELEGRAM_CHAT", "@without_token"],
    ["SIGNALS_TELEGRAM_CHAT", "t.me/vigie"],
    ["TELEGRAM_BOT_TOKEN", "nothing"],
    ["SIGNALS_CHANNEL_URL", "https://discord.com/api/webhooks/1/a"],
  ])("refuse %s=%s by name", (name, value) => {
    expect(() => readConfig({ ...base, [name]: value })).toThrow(name);
  });
});
