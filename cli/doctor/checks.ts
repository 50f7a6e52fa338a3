import * as z from "zod";
import type { Config, ModelEndpoint } from "~/platform/config";
import { probeModel } from "~/platform/model/probe.server";
import { download, downloadJson, OutboundError } from "~/platform/outbound.server";
import { inspectAccount } from "~/platform/stripe/catalogue.server";

/** `run` says what it saw, or throws. `needs` names the setting that would turn a service on. */
export type Check = { name: string; run(): Promise<string> } | { name: string; needs: string };

const domains = z.object({ data: z.array(z.object({ name: z.string(), status: z.string() })) });

/** The services that take a key. Each is only read from: no mail or message leaves. */
export function configuredChecks(config: Config): Check[] {
  const { ai, resendApiKey, telegramBotToken, signalChannels } = config;
  const keyed = (
    name: string,
    needs: string,
    key: string | undefined,
    check: typeof resend,
  ): Check => (key ? { name, run: () => check(config, key) } : { name, needs });
  return [
    keyed("Resend", "RESEND_API_KEY", resendApiKey, resend),
    keyed("Stripe", "STRIPE_SECRET_KEY", config.stripe?.secretKey, stripe),
    ai ? { name: "Model", run: () => model(ai) } : { name: "Model", needs: "AI_BASE_URL" },
    keyed("Telegram", "TELEGRAM_BOT_TOKEN", telegramBotToken, telegram),
    keyed("Discord", "SIGNALS_DISCORD_WEBHOOK_URL", signalChannels.discordWebhookUrl, discord),
  ];
}

async function resend(config: Config, apiKey: string): Promise<string> {
  const headers = { Authorization: `Bearer ${apiKey}` };
  const sender = /@([^@>]+)>?$/.exec(config.mailFrom)?.[1]?.toLowerCase();
  try {
    const url = "https://api.resend.com/domains";
    const { data } = await downloadJson(config, url, domains, { headers });
    if (sender === "resend.dev") return "key accepted; without MAIL_FROM, only its owner gets mail";
    if (data.some(({ name, status }) => name === sender && status === "verified")) {
      return `key accepted, ${sender} is verified`;
    }
    throw new Error(`MAIL_FROM is at ${sender}, which Resend has not verified`);
  } catch (error) {
    // A key that may only send cannot list domains, and Resend says so in these words.
    const isSendingKey = error instanceof OutboundError && error.message.includes("restricted");
    if (!isSendingKey) throw error;
    return "sending key accepted; it cannot tell whether MAIL_FROM is verified";
  }
}

async function stripe(_config: Config, secretKey: string): Promise<string> {
  const { missing, hasVat } = await inspectAccount({ secretKey });
  if (missing.length > 0) throw new Error(`Missing ${missing.join(", ")}: run vigie stripe-setup`);
  if (!hasVat) throw new Error("Stripe Tax has no active registration, so no VAT would be counted");
  return "key accepted; prices, portal and VAT are set up";
}

async function model(endpoint: ModelEndpoint): Promise<string> {
  const { callsTools } = await probeModel(endpoint);
  if (!callsTools) throw new Error(`${endpoint.model} answers, but did not call the test's tool`);
  return `${endpoint.model} answers and calls tools`;
}

async function telegram(config: Config, botToken: string): Promise<string> {
  const chat = config.signalChannels.telegramChat;
  const method = chat ? `getChat?${new URLSearchParams({ chat_id: chat })}` : "getMe";
  await download(config, `https://api.telegram.org/bot${botToken}/${method}`);
  return chat ? `the bot sees ${chat}` : "token accepted";
}

async function discord(config: Config, webhookUrl: string): Promise<string> {
  await download(config, webhookUrl);
  return "the webhook exists";
}
