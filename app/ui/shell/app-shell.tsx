import type { ReactElement, ReactNode } from "react";
import type { Theme } from "~/domain/accounts/preferences";
import { NavigationProgress } from "./navigation-progress";
import { NotificationsLink } from "./notifications-link";
import { Sidebar, type SidebarContent } from "./sidebar";
import { SidebarToggle } from "./sidebar-toggle";
import { MAIN_ID, SkipLink } from "./skip-link";
import { useSidebar } from "./use-sidebar";
import { type MenuUser, UserMenu } from "./user-menu";

export type AppShellProps = SidebarContent &
  MenuUser & {
    /** How the sidebar starts, from its cookie. */
    collapsed: boolean;
    unreadCount: number;
    theme?: Theme;
    /** Buttons of the header, before the notifications. */
    tools?: ReactNode;
    /** Shown above every page, typically a `Notice`. */
    banner?: ReactNode;
    /** The page. The shell gives it its margins and spaces its top-level blocks. */
    children: ReactNode;
  };

export function AppShell(props: AppShellProps): ReactElement {
  const {
    collapsed,
    email,
    isAdmin,
    unreadCount,
    theme = "system",
    tools,
    banner,
    children,
    ...content
  } = props;
  const sidebar = useSidebar(collapsed);
  return (
    <div data-theme={theme} data-sidebar={sidebar.collapsed ? "collapsed" : "expanded"}>
      <SkipLink />
      <NavigationProgress />
      <div className="print:hidden">
        <Sidebar {...content} drawer={sidebar.drawer} />
      </div>
      <div className="rail:pl-12 md:pl-64 print:pl-0!">
        <header className="sticky top-0 z-30 flex h-14 items-center gap-2 border-b bg-canvas/90 pr-4 pl-2 backdrop-blur-md md:pr-6 md:pl-3 print:hidden">
          <SidebarToggle {...sidebar} />
          <p className="min-w-0 flex-1 truncate text-muted text-sm">
            Bienvenue <span className="font-medium text-ink">{email.split("@")[0]}</span>
          </p>
          {tools}
          <NotificationsLink unreadCount={unreadCount} />
          <UserMenu user={{ email, isAdmin }} />
        </header>
        <main
          id={MAIN_ID}
          className="mx-auto max-w-7xl space-y-6 px-4 pt-6 pb-16 md:px-6 lg:p-8 print:p-0"
        >
          {banner}
          {children}
        </main>
      </div>
    </div>
  );
}
