const DISCORD_WEBHOOK =
  /^https:\/\/(discord|discordapp)\.com\/api(\/v\d+)?\/webhooks\/\d+\/[\w-]+(\?thread_id=\d+)?$/;

/** Nothing else is ever called: a typed address cannot point the worker at another host. */
export function isDiscordWebhook(text: string): boolean {
  return DISCORD_WEBHOOK.test(text);
}

export function isTelegramToken(text: string): boolean {
  return /^\d+:[\w-]+$/.test(text);
}
