import { type BotEvent, fillOf, type JournalEntry } from "~/domain/bots/journal";
import { toIsoTime } from "~/domain/iso-time";
import type { WebhookEvent } from "../outgoing-webhooks/queue-webhook.server";
import type { BotRow } from "./owner.server";

type Subject = Pick<BotRow, "id" | "name" | "symbol" | "timeframe" | "isSimulated">;

/** The lines of a journal that a member's server is told of. docs/bots.md gives their fields. */
export function orderEvents(bot: Subject, journal: readonly JournalEntry[]): WebhookEvent[] {
  const { id: botId, name: botName, symbol, timeframe, isSimulated: simulated } = bot;
  return journal.flatMap(({ atMs, event }) => {
    const [type, fields] = describe(event) ?? [];
    const data = { botId, botName, symbol, timeframe, simulated, ...fields };
    return type ? { type, atMs, data } : [];
  });
}

function describe(event: BotEvent): [type: string, fields: object] | null {
  switch (event.kind) {
    case "entry-placed": {
      const { side, price, quantity, stop, target, expiresAtMs } = event;
      const expires = expiresAtMs && toIsoTime(expiresAtMs);
      return ["order.placed", { action: "enter", side, price, quantity, stop, target, expires }];
    }
    case "exit-placed": {
      const { side, price, quantity, cause } = event;
      return ["order.placed", { action: "exit", side, price, quantity, reason: cause }];
    }
    case "trailed":
      return ["stop.moved", { stop: event.stop }];
    case "cancelled":
      return ["order.cancelled", { action: "enter", reason: event.reason }];
    default: {
      const fill = fillOf(event);
      if (!fill) return null;
      const { timeMs, ...fields } = fill;
      return ["order.filled", { ...fields, time: toIsoTime(timeMs) }];
    }
  }
}
