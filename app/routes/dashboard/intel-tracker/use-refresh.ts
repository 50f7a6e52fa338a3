import { useRevalidator } from "@remix-run/react";
import { useEffect, useState } from "react";
import { SECOND_MS } from "~/domain/durations";

const PROBE_TIMEOUT_MS = 10 * SECOND_MS;

/** Reloads the page's data at this interval while it is in sight, and when it comes back in sight. */
export function useRefresh(seconds: number): { isCutOff: boolean } {
  const { revalidate, state } = useRevalidator();
  const [isCutOff, setIsCutOff] = useState(false);

  useEffect(() => {
    if (state !== "idle") return;
    const left = new AbortController();
    async function refresh(): Promise<void> {
      if (document.hidden) return;
      // A reload that failed would put the error screen in place of the page.
      const isUp = await isSiteUp();
      if (left.signal.aborted) return;
      setIsCutOff(!isUp);
      if (isUp) revalidate();
    }
    const timer = setInterval(refresh, seconds * SECOND_MS);
    document.addEventListener("visibilitychange", refresh, { signal: left.signal });
    window.addEventListener("online", refresh, { signal: left.signal });
    return () => {
      clearInterval(timer);
      left.abort();
    };
  }, [seconds, revalidate, state]);

  return { isCutOff };
}

function isSiteUp(): Promise<boolean> {
  return fetch("/healthz", { signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) }).then(
    ({ ok }) => ok,
    () => false,
  );
}
