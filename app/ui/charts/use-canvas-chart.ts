import { type RefObject, useEffect, useRef, useState } from "react";
import type { mountChart } from "./canvas/mount-chart";
import type { ChartContent } from "./chart-content";

type CanvasChart = {
  element: RefObject<HTMLDivElement>;
  isReady: boolean;
  /** The candle under the pointer. */
  hoveredMs: number | null;
};

/** Fetches the library once the page runs, and redraws when the content or the theme changes. */
export function useCanvasChart(content: ChartContent): CanvasChart {
  const element = useRef<HTMLDivElement>(null);
  const [library, setLibrary] = useState<{ mountChart: typeof mountChart }>();
  const [hoveredMs, setHoveredMs] = useState<number | null>(null);

  useEffect(() => {
    if (import.meta.env.SSR) return;
    // If it cannot be fetched, the SVG stays.
    import("./canvas/mount-chart").then(setLibrary, console.warn);
  }, []);

  useEffect(() => {
    const target = element.current;
    if (!library || !target) return;
    const draw = (): (() => void) => library.mountChart(target, content, setHoveredMs);
    let remove = draw();
    function redraw(): void {
      remove();
      remove = draw();
    }
    const theme = matchMedia("(prefers-color-scheme: light)");
    theme.addEventListener("change", redraw);
    return () => {
      theme.removeEventListener("change", redraw);
      remove();
    };
  }, [library, content]);

  return { element, isReady: library !== undefined, hoveredMs };
}
