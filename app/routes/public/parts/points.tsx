import type { ReactElement } from "react";
import type { Point } from "~/content/site/copy-shapes";

export function PointText({ title, text, isBeta }: Point): ReactElement {
  return (
    <>
      <h3 className="site-point-title">
        {title} {isBeta && <span className="site-tag text-info">Beta</span>}
      </h3>
      <p className="site-point-text">{text}</p>
    </>
  );
}

export function Points({
  points,
  className,
}: {
  points: Point[];
  className: string;
}): ReactElement {
  return (
    <ul className={className}>
      {points.map((point) => (
        <li key={point.title}>
          <PointText {...point} />
        </li>
      ))}
    </ul>
  );
}
