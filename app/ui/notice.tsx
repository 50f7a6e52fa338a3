import type { ComponentPropsWithoutRef, ReactElement } from "react";
import { classNames } from "./class-names";
import { type Tone, ToneIcon } from "./tone-icon";

const TINTS: Record<Tone, string> = {
  info: "border-info/25 bg-info/7",
  success: "border-success/25 bg-success/7",
  warning: "border-warning/25 bg-warning-tint/8",
  error: "border-danger/30 bg-danger/7",
};

export type NoticeProps = ComponentPropsWithoutRef<"div"> & { tone?: Tone; title?: string };

export function Notice(props: NoticeProps): ReactElement {
  const { tone = "info", title, className, children, ...native } = props;
  return (
    <div
      role={tone === "error" ? "alert" : "status"}
      className={classNames(
        "flex gap-3 rounded-lg border px-3.5 py-3 text-left text-ink text-sm",
        TINTS[tone],
        className,
      )}
      {...native}
    >
      <ToneIcon tone={tone} />
      <div className="min-w-0 flex-1 space-y-1">
        {title && <p className="font-medium">{title}</p>}
        {children && <div className={title && "text-muted"}>{children}</div>}
      </div>
    </div>
  );
}
