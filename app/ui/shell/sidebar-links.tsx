import { NavLink, useLocation } from "@remix-run/react";
import type { LucideIcon } from "lucide-react";
import type { ReactElement } from "react";
import { Badge } from "../badge";
import { classNames } from "../class-names";

export type SidebarItem = {
  to: string;
  label: string;
  icon: LucideIcon;
  badge?: string;
  /** Current on this very address only, and not on those below it. */
  end?: boolean;
};

export type SidebarGroup = { label?: string; items: readonly SidebarItem[] };

function linkClass({ isActive }: { isActive: boolean }): string {
  return classNames(
    "sidebar-link flex h-10 items-center gap-2.5 rounded-lg px-2.5 font-medium text-sm md:h-8",
    "transition-colors focus-visible:-outline-offset-2 rail:px-2",
    isActive
      ? "bg-ink/8 text-ink forced-colors:underline [&>svg]:text-accent"
      : "text-muted hover:bg-ink/4 hover:text-ink",
  );
}

function SidebarLink({ to, label, icon: Icon, badge, end }: SidebarItem): ReactElement {
  return (
    <NavLink to={to} end={end} className={linkClass}>
      <Icon className="size-4 shrink-0" />
      <span className="sidebar-label flex min-w-0 flex-1 items-center justify-between gap-2">
        <span className="truncate">{label}</span> {badge && <Badge tone="accent">{badge}</Badge>}
      </span>
    </NavLink>
  );
}

export function SidebarLinks({ label, items }: SidebarGroup): ReactElement {
  const { pathname } = useLocation();
  // Where one item's address lies under another's, only the deeper one is current.
  const givesWay = (item: SidebarItem): boolean =>
    items.some(({ to }) => to.startsWith(`${item.to}/`) && pathname.startsWith(to));
  return (
    <div>
      {label && <p className="px-2.5 pb-1.5 font-medium text-faint text-xs rail:hidden">{label}</p>}
      <ul aria-label={label} className="space-y-0.5">
        {items.map((item) => (
          <li key={item.to}>
            <SidebarLink {...item} end={item.end || givesWay(item)} />
          </li>
        ))}
      </ul>
    </div>
  );
}
