import type { ReactElement } from "react";
import type { SourceState, Topic } from "~/domain/intel/sources";
import type { Tracker } from "~/services/intel/read-tracker.server";
import { Badge } from "~/ui/badge";
import { SourceBadge } from "~/ui/source-badge";

/** For the head of a card: says what its figures are worth, unless they are real and fresh. */
export function TopicBadges({ tracker, topic }: { tracker: Tracker; topic: Topic }): ReactElement {
  const state = stateOf(tracker, topic);
  return (
    <>
      {tracker.mode === "simulated" && <Badge tone="warning">Simulé</Badge>}
      {state !== "ok" && <SourceBadge state={state} />}
    </>
  );
}

/** Why a card has nothing to show; `quiet` when its source works. */
export function explainEmpty(tracker: Tracker, topic: Topic, quiet: string): string {
  switch (stateOf(tracker, topic)) {
    case "disconnected":
      return "Source non connectée : rien n'est relevé.";
    case "waiting":
      return "Le premier relevé arrive d'ici une minute. Un Full Scan le lance tout de suite.";
    case "failing":
      return "Le dernier relevé a échoué. Il sera retenté automatiquement.";
    default:
      return quiet;
  }
}

function stateOf({ sources }: Tracker, topic: Topic): SourceState {
  const states = sources.filter((source) => source.topic === topic).map(({ state }) => state);
  return states.includes("ok") ? "ok" : (states[0] ?? "disconnected");
}
