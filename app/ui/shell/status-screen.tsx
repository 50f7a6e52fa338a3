import type { LucideIcon } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { CenteredPage } from "./centered-page";

export type Placement = {
  /** Renders inside a layout that already has a `<main>`, instead of as a whole page. */
  inShell?: boolean;
};

export type StatusScreenProps = Placement & {
  icon: LucideIcon;
  title: string;
  message: string;
  children: ReactNode;
};

export function StatusScreen(props: StatusScreenProps): ReactElement {
  const { icon: Icon, title, message, inShell, children } = props;
  const screen = (
    <div className="mx-auto w-full max-w-2xl py-12 text-center">
      <span className="mx-auto grid size-14 place-items-center rounded-2xl border border-line-strong bg-surface text-accent shadow-card">
        <Icon className="size-6" />
      </span>
      <h1 className="mt-6 text-balance font-semibold text-2xl tracking-tight sm:text-4xl">
        {title}
      </h1>
      <p className="mx-auto mt-3 max-w-md text-pretty text-muted">{message}</p>
      <div className="mt-8 space-y-6">{children}</div>
    </div>
  );
  return inShell ? screen : <CenteredPage>{screen}</CenteredPage>;
}
