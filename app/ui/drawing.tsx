import type { ReactElement, SVGProps } from "react";

/** A drawing as plain data: the server composes it, and the browser needs no code to repeat it. */
export interface Figure {
  width: number;
  height: number;
  paths: [className: string, outline: string][];
  labels: [className: string, x: number, y: number, text: string][];
}

export type DrawingProps = SVGProps<SVGSVGElement> & { figure: Figure };

/** Hidden from screen readers: the text beside it must say what it shows. */
export function Drawing({ figure, ...native }: DrawingProps): ReactElement {
  return (
    <svg
      aria-hidden="true"
      viewBox={`0 0 ${figure.width} ${figure.height}`}
      fill="none"
      fontSize={12}
      strokeLinecap="round"
      strokeLinejoin="round"
      {...native}
    >
      {figure.paths.map(([className, outline]) => (
        <path key={className} className={className} d={outline} />
      ))}
      {figure.labels.map(([className, x, y, text]) => (
        <text key={text} className={className} x={x} y={y}>
          {text}
        </text>
      ))}
    </svg>
  );
}
