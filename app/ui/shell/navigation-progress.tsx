import { useNavigation } from "@remix-run/react";
import type { ReactElement } from "react";

export function NavigationProgress(): ReactElement | null {
  if (useNavigation().state === "idle") return null;
  return (
    <div
      role="progressbar"
      aria-label="Chargement de la page"
      className="fixed inset-x-0 top-0 z-50 h-0.5 origin-left animate-progress bg-accent"
    />
  );
}
