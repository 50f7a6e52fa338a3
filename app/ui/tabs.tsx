import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { classNames } from "./class-names";

export type Tab = { to: string; label: string; current: boolean };

export type TabsProps = { label: string; tabs: readonly Tab[]; className?: string };

/** Each tab is a link to its own address. As wide as its tabs; `w-full` shares out the row. */
export function Tabs({ label, tabs, className }: TabsProps): ReactElement {
  return (
    <nav
      aria-label={label}
      className={classNames(
        "inline-flex max-w-full gap-0.5 overflow-x-auto rounded-[10px] border bg-canvas p-0.75 align-top",
        className,
      )}
    >
      {tabs.map((tab) => (
        <Link
          key={tab.to}
          to={tab.to}
          preventScrollReset
          aria-current={tab.current ? "page" : undefined}
          className={classNames(
            "flex-1 whitespace-nowrap rounded-[7px] px-3 py-1.5 text-center font-medium text-sm",
            "transition-colors focus-visible:-outline-offset-2",
            tab.current
              ? "inset-ring inset-ring-line-strong bg-raised text-ink forced-colors:underline"
              : "text-muted hover:text-ink",
          )}
        >
          {tab.label}
        </Link>
      ))}
    </nav>
  );
}
