import type { ComponentPropsWithoutRef, ReactElement, ReactNode } from "react";
import { classNames } from "~/ui/class-names";

export function OutsideLink({ className, ...native }: ComponentPropsWithoutRef<"a">): ReactElement {
  return (
    <a
      target="_blank"
      rel="noopener noreferrer nofollow"
      className={classNames("rounded-xs underline-offset-3 hover:underline", className)}
      {...native}
    />
  );
}

/** Stands in a small card for its empty list. */
export function Nothing({ children }: { children: ReactNode }): ReactElement {
  return <p className="text-balance px-5 py-8 text-center text-muted text-sm/6">{children}</p>;
}

export function Footnote({ children }: { children: ReactNode }): ReactElement {
  return <p className="border-t px-4 py-2.5 text-faint text-xs/5 sm:px-5">{children}</p>;
}
