import type { ComponentPropsWithoutRef, ReactElement, ReactNode } from "react";
import { classNames } from "./class-names";

export type CardHeaderProps = { title: ReactNode; description?: ReactNode; actions?: ReactNode };

/** Has no padding, so that a table runs from edge to edge: put anything else in a `CardBody`. */
export function Card({ className, ...native }: ComponentPropsWithoutRef<"section">): ReactElement {
  return (
    <section
      className={classNames("min-w-0 rounded-xl border bg-surface shadow-card", className)}
      {...native}
    />
  );
}

export function CardHeader({ title, description, actions }: CardHeaderProps): ReactElement {
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-3 border-b px-4 py-3.5 sm:px-5">
      <div className="min-w-0">
        <h2 className="font-semibold text-[0.9375rem] tracking-tight">{title}</h2>
        {description && <p className="mt-0.5 text-muted text-sm">{description}</p>}
      </div>
      {actions && <div className="flex max-w-full flex-wrap items-center gap-2">{actions}</div>}
    </div>
  );
}

export function CardBody({ className, ...native }: ComponentPropsWithoutRef<"div">): ReactElement {
  return <div className={classNames("p-4 sm:p-5", className)} {...native} />;
}
