import type { ReactElement } from "react";
import { STATE_NAMES } from "~/copy/intel/sources";
import type { SourceState } from "~/domain/intel/sources";
import { Badge, type BadgeTone } from "./badge";

const TONES: Record<SourceState, BadgeTone> = {
  ok: "success",
  waiting: "neutral",
  stale: "warning",
  failing: "error",
  disabled: "neutral",
  disconnected: "neutral",
};

export function SourceBadge({ state }: { state: SourceState }): ReactElement {
  return <Badge tone={TONES[state]}>{STATE_NAMES[state]}</Badge>;
}
