import { isEmailAddress, normalizeEmail } from "~/domain/accounts/email-address";
import { isDiscordWebhook, isTelegramToken } from "./messaging/addresses";

export const CONFIG_NAMES = [
  "DATABASE_URL",
  "DATABASE_AUTH_TOKEN",
  "APP_URL",
  "APP_SECRET",
  "ADMIN_EMAILS",
  "RESEND_API_KEY",
  "RESEND_WEBHOOK_SECRET",
  "MAIL_FROM",
  "STRIPE_SECRET_KEY",
  "STRIPE_WEBHOOK_SECRET",
  "AI_BASE_URL",
  "AI_API_KEY",
  "AI_MODEL",
  "TELEGRAM_BOT_TOKEN",
  "SIGNALS_TELEGRAM_CHAT",
  "SIGNALS_DISCORD_WEBHOOK_URL",
  "SIGNALS_CHANNEL_URL",
  "KRAKEN_CALLS_PER_MINUTE",
  "COINBASE_CALLS_PER_MINUTE",
] as const;

/** `RUNTIME` is not a setting: only the local runtime sets it, to one of `LOCAL_RUNTIMES`. */
export type ConfigSource = Partial<Record<(typeof CONFIG_NAMES)[number] | "RUNTIME", string>>;

/** An OpenAI-compatible endpoint. Ollama takes no key. */
export interface ModelEndpoint {
  baseUrl: string;
  apiKey: string | undefined;
  model: string;
}

export interface Config {
  isLocal: boolean;
  /** Whether public sources may be contacted: in a deployment, and with `--live`. */
  isLive: boolean;
  isSimulated: boolean;
  callsPerMinute: { kraken: number; coinbase: number };
  database: { url: string; authToken: string | undefined };
  /** The public origin, without a trailing slash. Emailed links never trust the `Host` header. */
  appUrl: string;
  secret: string;
  adminEmails: string[];
  resendApiKey: string | undefined;
  resendWebhookSecret: string | undefined;
  mailFrom: string;
  stripe: { secretKey: string; webhookSecret: string } | undefined;
  ai: ModelEndpoint | undefined;
  telegramBotToken: string | undefined;
  /** Where the head of the signals' chain is published, and where readers can see it. */
  signalChannels: { telegramChat?: string; discordWebhookUrl?: string; publicUrl?: string };
}

/** Its message is one line that names the setting, and never repeats a secret. */
export class ConfigError extends Error {}

const LOCAL_RUNTIMES = ["local", "local-live", "local-simulated"];
const MIN_SECRET_LENGTH = 32;
const DATABASE_PROTOCOLS = ["libsql:", "https:", "http:"];
const DEPLOYMENT_REQUIRES = ["ADMIN_EMAILS", "RESEND_API_KEY", "MAIL_FROM"] as const;

/** Resend delivers mail from this address to the owner of the key alone: enough for a trial. */
const TRIAL_SENDER = "Vigie <onboarding@resend.dev>";

export function readConfig(source: ConfigSource): Config {
  const isLocal = LOCAL_RUNTIMES.includes(source.RUNTIME ?? "");
  const missing = DEPLOYMENT_REQUIRES.filter((name) => !isLocal && !source[name]?.trim());
  if (missing.length > 0) throw new ConfigError(`A deployment needs ${missing.join(", ")}.`);

  return {
    isLocal,
    isLive: !isLocal || source.RUNTIME === "local-live",
    isSimulated: source.RUNTIME === "local-simulated",
    callsPerMinute: {
      kraken: readRate("KRAKEN_CALLS_PER_MINUTE", source.KRAKEN_CALLS_PER_MINUTE || "55"),
      coinbase: readRate("COINBASE_CALLS_PER_MINUTE", source.COINBASE_CALLS_PER_MINUTE || "180"),
    },
    database: {
      url: readDatabaseUrl(source.DATABASE_URL),
      authToken: source.DATABASE_AUTH_TOKEN || undefined,
    },
    appUrl: readAppUrl(source.APP_URL),
    secret: readSecret(source.APP_SECRET),
    adminEmails: readAdminEmails(source.ADMIN_EMAILS),
    resendApiKey: source.RESEND_API_KEY || undefined,
    resendWebhookSecret: readResendSecret(source.RESEND_WEBHOOK_SECRET),
    mailFrom: readSender(source.MAIL_FROM || TRIAL_SENDER),
    stripe: readStripe(source),
    ai: readModelEndpoint(source, isLocal),
    telegramBotToken: readTelegramToken(source.TELEGRAM_BOT_TOKEN),
    signalChannels: readSignalChannels(source),
  };
}

function readRate(name: string, text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new ConfigError(`${name} must be a whole number above 0.`);
}

function readDatabaseUrl(text = ""): string {
  if (URL.canParse(text) && DATABASE_PROTOCOLS.includes(new URL(text).protocol)) return text;
  throw new ConfigError("DATABASE_URL must be a libsql://, https:// or http:// address.");
}

function readAppUrl(text = ""): string {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new ConfigError("APP_URL must be an origin with no path, such as https://vigie.example.");
}

function readSecret(text = ""): string {
  if (text.length >= MIN_SECRET_LENGTH) return text;
  throw new ConfigError(`APP_SECRET must have at least ${MIN_SECRET_LENGTH} characters.`);
}

function readAdminEmails(text = ""): string[] {
  const emails = text
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(normalizeEmail);
  const wrong = emails.find((email) => !isEmailAddress(email));
  if (wrong === undefined && (emails.length > 0 || !text.trim())) return emails;
  throw new ConfigError(`ADMIN_EMAILS must list email addresses: "${wrong ?? text}" is not one.`);
}

function readSender(text: string): string {
  const address = /^[^<>\r\n]*<([^<>]+)>$/.exec(text)?.[1] ?? text;
  if (isEmailAddress(address)) return text;
  throw new ConfigError("MAIL_FROM must be an address, alone or as Name <address>.");
}

function readResendSecret(text = ""): string | undefined {
  const isWellFormed =
    /^whsec_(?=.{24})([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/.test(text);
  if (!text || isWellFormed) return text || undefined;
  throw new ConfigError("RESEND_WEBHOOK_SECRET must be the webhook's signing secret, whsec_….");
}

function readStripe(source: ConfigSource): Config["stripe"] {
  const { STRIPE_SECRET_KEY: secretKey, STRIPE_WEBHOOK_SECRET: webhookSecret } = source;
  if (!secretKey) return undefined;
  if (secretKey.startsWith("pk_")) {
    throw new ConfigError("STRIPE_SECRET_KEY must be a secret key, not the publishable one.");
  }
  if (!webhookSecret) throw new ConfigError("STRIPE_SECRET_KEY needs STRIPE_WEBHOOK_SECRET.");
  return { secretKey, webhookSecret };
}

function readModelEndpoint(source: ConfigSource, isLocal: boolean): Config["ai"] {
  const { AI_BASE_URL: address, AI_API_KEY: apiKey, AI_MODEL: model } = source;
  if (!address && !apiKey && !model) return undefined;
  if (!address) throw new ConfigError(`${apiKey ? "AI_API_KEY" : "AI_MODEL"} needs AI_BASE_URL.`);
  const url = URL.parse(address);
  const isAllowed = url?.protocol === "https:" || (isLocal && url?.protocol === "http:");
  if (!isAllowed || url.href !== url.origin + url.pathname) {
    throw new ConfigError(
      "AI_BASE_URL must look like https://api.mistral.ai/v1; http:// only works locally.",
    );
  }
  if (!model) throw new ConfigError("AI_BASE_URL needs AI_MODEL.");
  const baseUrl = url.href.replace(/(\/chat\/completions)?\/?$/, "");
  return { baseUrl, apiKey: apiKey || undefined, model };
}

function readTelegramToken(text = ""): string | undefined {
  if (!text || isTelegramToken(text)) return text || undefined;
  throw new ConfigError("TELEGRAM_BOT_TOKEN must be a bot's token, such as 123456:AbC-dEf.");
}

function readSignalChannels(source: ConfigSource): Config["signalChannels"] {
  const telegramChat = source.SIGNALS_TELEGRAM_CHAT || undefined;
  const discordWebhookUrl = source.SIGNALS_DISCORD_WEBHOOK_URL || undefined;
  const publicUrl = source.SIGNALS_CHANNEL_URL || undefined;
  if (telegramChat && !/^(@\w+|-?\d+)$/.test(telegramChat)) {
    throw new ConfigError("SIGNALS_TELEGRAM_CHAT must be a channel's @name or its number.");
  }
  if (telegramChat && !source.TELEGRAM_BOT_TOKEN) {
    throw new ConfigError("SIGNALS_TELEGRAM_CHAT needs TELEGRAM_BOT_TOKEN.");
  }
  if (discordWebhookUrl && !isDiscordWebhook(discordWebhookUrl)) {
    throw new ConfigError(
      "SIGNALS_DISCORD_WEBHOOK_URL must look like https://discord.com/api/webhooks/<id>/<token>.",
    );
  }
  // It is shown to everyone, so a webhook pasted here by mistake would be given away.
  if (publicUrl && (!/^https:\/\/\S+$/.test(publicUrl) || publicUrl.includes("/webhooks/"))) {
    throw new ConfigError("SIGNALS_CHANNEL_URL must be the channel's public https:// address.");
  }
  return { telegramChat, discordWebhookUrl, publicUrl };
}
