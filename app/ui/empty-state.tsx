import type { LucideIcon } from "lucide-react";
import type { ReactElement, ReactNode } from "react";

export type EmptyStateProps = {
  icon: LucideIcon;
  title: string;
  /** Says what to do next. */
  children: ReactNode;
  action?: ReactNode;
};

export function EmptyState({ icon: Icon, title, children, action }: EmptyStateProps): ReactElement {
  return (
    <div className="flex flex-col items-center px-6 py-12 text-center">
      <span className="grid size-11 place-items-center rounded-xl border border-line-strong bg-raised text-muted">
        <Icon className="size-5" />
      </span>
      <p className="mt-4 max-w-full font-medium">{title}</p>
      <p className="mt-1 w-full max-w-sm text-balance text-muted text-sm/6">{children}</p>
      {action && <div className="mt-5">{action}</div>}
    </div>
  );
}
