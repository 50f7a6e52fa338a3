import type { ReactElement } from "react";
import { BOT_STATUS_NAMES } from "~/copy/bots/messages";
import { ENTER_WITHIN_MS } from "~/domain/bots/protections";
import type { OwnedBot } from "~/services/bots/owner.server";
import { Badge, type BadgeTone } from "~/ui/badge";

type Props = {
  bot: Pick<OwnedBot, "status" | "state" | "hasPlan" | "dueAtMs">;
  areStopped: boolean;
  nowMs: number;
};

export function StatusBadge(props: Props): ReactElement {
  const [tone, text] = describe(props);
  return <Badge tone={tone}>{text}</Badge>;
}

/** The first thing that keeps it from entering. */
function describe({ bot, areStopped, nowMs }: Props): [BadgeTone, string] {
  const { status, hasPlan, dueAtMs, state } = bot;
  if (dueAtMs === null) return ["neutral", BOT_STATUS_NAMES.finished];
  if (areStopped) return ["error", "Arrêt général"];
  if (status !== "running")
    return [status === "halted" ? "error" : "neutral", BOT_STATUS_NAMES[status]];
  if (!hasPlan) return ["warning", "Hors offre"];
  if (nowMs - dueAtMs > ENTER_WITHIN_MS) return ["warning", "Données en retard"];
  if (nowMs < state.watch.dayLockUntilMs) return ["warning", "Perte du jour atteinte"];
  if (nowMs < state.watch.cooldownUntilMs) return ["warning", "Au repos"];
  return ["success", BOT_STATUS_NAMES.running];
}
