import { Pause, Play, X } from "lucide-react";
import type { ReactElement } from "react";
import { ActionButton } from "~/ui/forms/action-button";
import type { BotView } from "./view";

export function Controls({ bot }: Pick<BotView, "bot">): ReactElement {
  const { position, order } = bot.state.trader.account;
  const canClose = order ? order.kind === "enter" || order.reverse : position;
  // A followed signal has no later entry to hold back.
  const canPause = bot.origin.kind !== "signal";
  return (
    <>
      {canPause && bot.status === "running" && (
        <ActionButton name="pause-bot" size="md">
          <Pause />
          Mettre en pause
        </ActionButton>
      )}
      {canPause && bot.status !== "running" && (
        <ActionButton name="resume-bot" size="md" variant="primary">
          <Play />
          Relancer
        </ActionButton>
      )}
      {canClose && (
        <ActionButton name="close-bot" size="md" variant="danger">
          <X />
          Tout fermer
        </ActionButton>
      )}
    </>
  );
}
