import { useEffect, useState } from "react";

export type TooltipDismissalProps = {
  "data-tooltips": "dismissed" | undefined;
  onPointerMove: () => void;
  onFocus: () => void;
};

/** Escape hides the tooltips inside an element until the pointer or the focus moves (WCAG 1.4.13). */
export function useTooltipDismissal(): TooltipDismissalProps {
  const [dismissed, setDismissed] = useState(false);

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key === "Escape") setDismissed(true);
    }
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, []);

  return {
    "data-tooltips": dismissed ? "dismissed" : undefined,
    onPointerMove: () => setDismissed(false),
    onFocus: () => setDismissed(false),
  };
}
