import { useRevalidator } from "@remix-run/react";
import { type ReactElement, useEffect } from "react";

const POLL_MS = 1500;
const RELOAD_SECONDS = 3;

/** Keeps the page up to date for as long as it is shown, with or without JavaScript. */
export function Refresher(): ReactElement {
  const { state, revalidate } = useRevalidator();
  useEffect(() => {
    if (state !== "idle") return;
    // A reload that fails would put the error screen in place of the page.
    const timer = setInterval(() => navigator.onLine && revalidate(), POLL_MS);
    return () => clearInterval(timer);
  }, [state, revalidate]);
  return (
    <noscript>
      <meta httpEquiv="refresh" content={String(RELOAD_SECONDS)} />
    </noscript>
  );
}
