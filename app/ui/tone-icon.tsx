import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactElement } from "react";

const TONES = {
  info: { Icon: Info, color: "text-info" },
  success: { Icon: CircleCheck, color: "text-success" },
  warning: { Icon: TriangleAlert, color: "text-warning" },
  error: { Icon: CircleAlert, color: "text-danger" },
};

export type Tone = keyof typeof TONES;

/** Each tone has its own shape, so that colour is never the only cue. */
export function ToneIcon({ tone }: { tone: Tone }): ReactElement {
  const { Icon, color } = TONES[tone];
  return <Icon className={`mt-0.5 size-4 shrink-0 ${color}`} />;
}
