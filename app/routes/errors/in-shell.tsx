import { Outlet } from "@remix-run/react";
import type { ReactElement } from "react";
import { RenderGuard, RouteError } from "./error-screens";

/** Sits between a shell and its pages, so that a failed page leaves the navigation standing. */
export default function InShell(): ReactElement {
  return (
    <RenderGuard inShell>
      <Outlet />
    </RenderGuard>
  );
}

export function ErrorBoundary(): ReactElement {
  return <RouteError inShell />;
}
