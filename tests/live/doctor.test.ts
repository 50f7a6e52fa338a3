import { readdirSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { runVigie } from "../support/command";
import { FakeCoinbase } from "../support/fakes/coinbase";
import { FakeDiscord } from "../support/fakes/discord";
import { FakeEcb } from "../support/fakes/ecb";
import { FakeMastodon, rss } from "../support/fakes/intel";
import { FakeKrakenMarkets } from "../support/fakes/kraken-markets";
import { FakeModel } from "../support/fakes/model";
import { FakeResend } from "../support/fakes/resend";
import { startFakeServer } from "../support/fakes/server";
import { FakeStripe } from "../support/fakes/stripe";
import { Tape } from "../support/fakes/tape";
import { FakeTelegram } from "../support/fakes/telegram";
import { freePort } from "../support/ports";

const INDEX = { value: "40", value_classification: "Fear", timestamp: "1773014400" };

function services() {
  const tape = new Tape(0);
  return {
    kraken: new FakeKrakenMarkets(tape, ["BTC-USD"]),
    coinbase: new FakeCoinbase(tape, ["BTC-USD"]),
    ecb: new FakeEcb({ "2026-03-06": 1.08, "2026-03-09": 1.09 }),
    model: new FakeModel(),
    resend: new FakeResend(),
    stripe: new FakeStripe(),
    discord: new FakeDiscord(),
    telegram: new FakeTelegram(),
    mastodon: new FakeMastodon(),
    fearGreed: { host: "api.alternative.me", handle: () => Response.json({ data: [INDEX] }) },
    outlets: { host: "*", handle: () => new Response(rss({ title: "Le bitcoin monte" })) },
  };
}

async function doctor(fakes, env = {}) {
  const outside = await startFakeServer(Object.values(fakes), () => undefined);
  onTestFinished(outside.stop);
  const vigie = await runVigie(["doctor"], { env: { OUTBOUND_URL: outside.url, ...env } });
  return { code: await vigie.exited, ...vigie.output, cwd: vigie.cwd };
}

it("calls each service once, sends nothing and writes nothing", async () => {
  const fakes = services();
  const { resend, discord, telegram, kraken, stripe } = fakes;
  stripe.setUp();
  fakes.model.play({ calls: [{ name: "ping", input: {} }] });
  const { code, stdout, cwd } = await doctor(fakes, {
    ...resend.env,
    ...stripe.env,
    ...fakes.model.env,
    TELEGRAM_BOT_TOKEN: telegram.botToken,
    SIGNALS_DISCORD_WEBHOOK_URL: discord.webhookUrl,
  });
  expect(stdout).toMatch(/^(ok .*\n)+$/);
  expect(stdout).toContain("1 EUR = 1.09 USD on 2026-03-09");
  expect(stdout).toMatch(/Feed Cryptoast +1 entries/);
  expect(code).toBe(0);
  const calls = [resend.attempts, discord.attempts, telegram.attempts, kraken.requests.length];
  expect(calls).toEqual([1, 1, 1, 1]);
  expect([...resend.mails, ...discord.messages, ...telegram.messages]).toEqual([]);
  expect(readdirSync(cwd)).toEqual([]);
});

it("names what fails and what is off, without a secret, and exits with 1", async () => {
  const fakes = services();
  fakes.kraken.outage = "EService:Unavailable";
  const { code, stdout, stderr } = await doctor(fakes, {
    ...fakes.resend.env,
    MAIL_FROM: "bonjour@ailleurs.example",
    TELEGRAM_BOT_TOKEN: "123456:wrong-token-wrong-token-wrong-token",
    DATABASE_URL: `http://127.0.0.1:${await freePort()}`,
  });
  expect(stdout).toMatch(/^FAILED +Kraken +EService:Unavailable$/m);
  expect(stdout).toMatch(/^FAILED +Resend +MAIL_FROM is at ailleurs.example/m);
  expect(stdout).toMatch(/^off +Discord +SIGNALS_DISCORD_WEBHOOK_URL is not set$/m);
  expect(stdout).toMatch(/^ok +Coinbase/m);
  expect(stdout).not.toContain("wrong-token");
  expect([code, stderr]).toEqual([1, "vigie: Not working: Database, Resend, Telegram, Kraken.\n"]);
});
