import type { ComponentPropsWithoutRef, ReactElement } from "react";
import { classNames } from "./class-names";

const TONES = {
  neutral: "text-muted",
  accent: "text-accent",
  info: "text-info",
  success: "text-success",
  warning: "text-warning",
  error: "text-danger",
  gain: "text-gain",
  loss: "text-loss",
};

export type BadgeTone = keyof typeof TONES;
export type BadgeProps = ComponentPropsWithoutRef<"span"> & { tone?: BadgeTone };

export function Badge({ tone = "neutral", className, ...native }: BadgeProps): ReactElement {
  return (
    <span
      className={classNames(
        "inline-flex items-center gap-1 whitespace-nowrap rounded-md px-1.5 py-px font-medium text-xs",
        "border border-current/20 bg-current/8 [&>svg]:size-3",
        TONES[tone],
        className,
      )}
      {...native}
    />
  );
}
