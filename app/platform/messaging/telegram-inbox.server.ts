import * as z from "zod";
import { SECOND_MS } from "~/domain/durations";

const TIMEOUT_MS = 10 * SECOND_MS;

const chat = z.object({
  id: z.number(),
  type: z.string(),
  username: z.string().optional(),
  first_name: z.string().optional(),
});

const updates = z.array(
  z.object({
    update_id: z.number(),
    message: z.object({ chat, text: z.string().optional() }).optional(),
  }),
);

export type TelegramUpdate = z.output<typeof updates>[number];

/** Null, here and below, when Telegram does not answer or refuses the token. */
export async function readBotName(botToken: string): Promise<string | null> {
  const bot = await call(botToken, "getMe", {}, z.object({ username: z.string().regex(/^\w+$/) }));
  return bot?.username ?? null;
}

/** What people have written to the bot, oldest first. Telegram forgets what precedes `offset`. */
export function readUpdates(botToken: string, offset?: number): Promise<TelegramUpdate[] | null> {
  return call(botToken, "getUpdates", { offset, allowed_updates: ["message"] }, updates);
}

async function call<T>(
  botToken: string,
  method: string,
  parameters: object,
  result: z.ZodType<T>,
): Promise<T | null> {
  try {
    const response = await fetch(`https://api.telegram.org/bot${botToken}/${method}`, {
      method: "POST",
      headers: { "Content-Type": "application/json", "User-Agent": "Vigie" },
      body: JSON.stringify(parameters),
      redirect: "manual",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return z.object({ result }).parse(await response.json()).result;
  } catch {
    // The error could quote the address, which holds the token.
    return null;
  }
}
