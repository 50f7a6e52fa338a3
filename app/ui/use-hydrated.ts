import { useSyncExternalStore } from "react";

function subscribeToNothing(): () => void {
  return () => {};
}

/** False on the server and during hydration, true once JavaScript runs the page. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    subscribeToNothing,
    () => true,
    () => false,
  );
}
