import { Outlet } from "@remix-run/react";
import type { ReactElement } from "react";
import { isDemoAddress } from "~/domain/accounts/demo";
import type { Display } from "~/domain/accounts/preferences";
import type { RouteArgs } from "~/http/loader.server";
import { LivePrices } from "~/ui/live/live-prices";
import { AmountsHidden } from "~/ui/private";
import { AppShell, type AppShellProps } from "~/ui/shell/app-shell";
import { SIDEBAR_COOKIE } from "~/ui/shell/sidebar-cookie";
import { AmountsSwitch } from "./amounts-switch";
import { DemoBanner } from "./demo-banner";
import { toViewer, type Viewer } from "./root-data";

export interface ShellData {
  viewer: Viewer;
  display: Display;
  collapsed: boolean;
}

export function shellData({ ctx, cookies }: RouteArgs<"member" | "admin">): ShellData {
  const collapsed = cookies.getShared(SIDEBAR_COOKIE) === "collapsed";
  return { viewer: toViewer(ctx.actor), display: ctx.actor.display, collapsed };
}

type ShellProps = ShellData & Omit<AppShellProps, keyof Viewer | "children">;

/** The frame of the dashboard and of the admin area. */
export function Shell({ viewer, display, ...shell }: ShellProps): ReactElement {
  const { email, isAdmin, unreadCount } = viewer;
  return (
    <AppShell
      email={email}
      isAdmin={isAdmin}
      unreadCount={unreadCount}
      theme={display.theme}
      tools={<AmountsSwitch isHiding={display.hidesAmounts} />}
      {...shell}
    >
      <LivePrices>
        {isDemoAddress(email) && <DemoBanner />}
        <AmountsHidden.Provider value={display.hidesAmounts}>
          <Outlet />
        </AmountsHidden.Provider>
      </LivePrices>
    </AppShell>
  );
}
