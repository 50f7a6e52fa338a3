import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { sendToDiscord } from "~/platform/messaging/discord.server";
import { sendToTelegram } from "~/platform/messaging/telegram.server";
import { FakeDiscord } from "../support/fakes/discord";
import { FakeTelegram } from "../support/fakes/telegram";

let discord: FakeDiscord;
let telegram: FakeTelegram;

beforeEach(() => {
  [discord, telegram] = [new FakeDiscord(), new FakeTelegram()];
  vi.stubGlobal(
    "fetch",
    vi.fn((url, init) =>
      (url.host === discord.host ? discord : telegram).handle(new Request(url, init)),
    ),
  );
});
afterEach(() => vi.unstubAllGlobals());

const toDiscord = (text) => sendToDiscord(discord.webhookUrl, text);
const toTelegram = (text) => sendToTelegram({ botToken: telegram.botToken, chatId: "@c" }, text);

describe.each([
  { name: "Discord", send: toDiscord, fake: () => discord, gone: 404 },
  { name: "Telegram", send: toTelegram, fake: () => telegram, gone: 403 },
])("$name", ({ name, send, fake, gone }) => {
  it("tells a limit, an outage and a lost recipient apart", async () => {
    fake().failNext({ status: 429, retryAfterSeconds: 1.5 }, { status: 500 }, { status: gone });
    expect(await send("a")).toMatchObject({ outcome: "limited", retryAfterMs: 1500 });
    expect(await send("a")).toEqual({ outcome: "failed", reason: `${name} (500)` });
    expect(await send("a")).toEqual({ outcome: "rejected", reason: `${name} (${gone})` });
    expect(await send("a")).toEqual({ outcome: "sent" });
    expect(fake().messages).toHaveLength(1);
  });

  it("keeps the secret address out of a network failure", async () => {
    fetch.mockImplementationOnce((url) => Promise.reject(new Error(`Cannot reach ${url}`)));
    expect(await send("a")).toEqual({ outcome: "failed", reason: `${name} (no answer)` });
  });

  it("cuts a long text between characters", async () => {
    expect(await send("📈".repeat(3000))).toEqual({ outcome: "sent" });
    const [{ content, text }] = fake().messages;
    expect(content ?? text).toMatch(/^(📈)+…$/u);
  });
});

it("keeps typed text as text", async () => {
  const typed = "@everyone **gras** [lien](https://vigie.example/a_b) <b>";
  await Promise.all([toDiscord(typed), toTelegram(typed)]);
  expect(discord.messages).toEqual([
    {
      content: String.raw`@everyone \*\*gras\*\* \[lien\](https://vigie.example/a_b) \<b\>`,
      allowed_mentions: { parse: [] },
    },
  ]);
  expect(telegram.messages[0].text).toBe(typed);
  expect(telegram.messages[0]).not.toHaveProperty("parse_mode");
});

it("calls nothing when the address or the token is malformed", async () => {
  const results = await Promise.all([
    sendToDiscord("https://discord.com.vigie.example/api/webhooks/1/a", "a"),
    sendToTelegram({ botToken: "1:a/../b", chatId: "1" }, "a"),
  ]);
  expect(results.map(({ outcome }) => outcome)).toEqual(["rejected", "rejected"]);
  expect(fetch).not.toHaveBeenCalled();
});
