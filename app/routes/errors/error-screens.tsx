import { isRouteErrorResponse, useLocation, useRouteError } from "@remix-run/react";
import { Component, type ErrorInfo, type ReactElement, type ReactNode } from "react";
import { SCREEN_ERRORS } from "~/copy/screen-errors";
import type { PageError } from "~/http/errors.server";
import { ErrorScreen } from "~/ui/shell/error-screen";
import { NotFoundScreen } from "~/ui/shell/not-found-screen";
import { useRootData } from "../root-data";
import { PlanNotice } from "./plan-notice";

interface Placement {
  inShell?: boolean;
}

/** The screen for whatever a loader, an action or the server's rendering threw. */
export function RouteError({ inShell }: Placement): ReactElement {
  const error = useRouteError();
  const unsent = useRootData()?.unsent;
  if (!isRouteErrorResponse(error)) return <CrashScreen error={error} inShell={inShell} />;
  if (error.status === 404) return <NotFoundScreen inShell={inShell} />;

  // Remix answers a method that a route lacks by itself, in English.
  const fallback = error.status === 405 ? SCREEN_ERRORS.wrongMethod : SCREEN_ERRORS.unexpected;
  const { code, message = fallback, reference, stack }: Partial<PageError> = error.data ?? {};
  if (code === "plan_required" && inShell) return <PlanNotice message={message} />;
  return <ErrorScreen {...{ message, reference, stack, unsent, inShell }} />;
}

interface Crash {
  error: unknown;
  componentStack?: string;
}

function CrashScreen({ error, componentStack, inShell }: Crash & Placement): ReactElement {
  const root = useRootData();
  const traces =
    root?.showsTraces && error instanceof Error
      ? { message: error.message, stack: error.stack, componentStack }
      : { message: SCREEN_ERRORS.unexpected };
  return <ErrorScreen {...traces} reference={root?.requestId} inShell={inShell} />;
}

type GuardProps = Placement & { children: ReactNode };

/** Catches a rendering error in the browser. Remix's own boundary drops the component stack. */
export function RenderGuard(props: GuardProps): ReactElement {
  return <CrashBoundary {...props} locationKey={useLocation().key} />;
}

type BoundaryProps = GuardProps & { locationKey: string };

class CrashBoundary extends Component<BoundaryProps, { crash: Crash | null }> {
  override state: { crash: Crash | null } = { crash: null };

  static getDerivedStateFromError(error: unknown): { crash: Crash } {
    return { crash: { error } };
  }

  override componentDidCatch(error: unknown, { componentStack }: ErrorInfo): void {
    this.setState({ crash: { error, componentStack: componentStack ?? undefined } });
  }

  override componentDidUpdate(
    { locationKey }: BoundaryProps,
    before: { crash: Crash | null },
  ): void {
    if (before.crash && locationKey !== this.props.locationKey) this.setState({ crash: null });
  }

  override render(): ReactNode {
    const { crash } = this.state;
    return crash ? <CrashScreen {...crash} inShell={this.props.inShell} /> : this.props.children;
  }
}
