import type { ComponentPropsWithoutRef, ReactElement, ReactNode } from "react";
import { classNames } from "./class-names";

/** A `numeric` column is right-aligned, with figures of equal width. */
type Alignment = { numeric?: boolean };

const CELL_CLASS = "px-3 first:pl-4 last:pr-4 sm:first:pl-5 sm:last:pr-5";

function cellClass(numeric: boolean | undefined, ...others: (string | undefined)[]): string {
  return classNames(CELL_CLASS, numeric ? "text-right tabular-nums" : "text-left", ...others);
}

/** On a narrow screen it scrolls by itself, in a region named `label`, and the page does not. */
export function Table({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <section
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      className="max-lg:scroll-hint relative overflow-x-auto first:rounded-t-xl last:rounded-b-xl focus-visible:-outline-offset-2"
    >
      <table className="w-full whitespace-nowrap text-sm">{children}</table>
    </section>
  );
}

/** The header row: its children are `HeaderCell`s. */
export function TableHead({ children }: { children: ReactNode }): ReactElement {
  return (
    <thead>
      <tr>{children}</tr>
    </thead>
  );
}

export function HeaderCell(props: ComponentPropsWithoutRef<"th"> & Alignment): ReactElement {
  const { numeric, className, ...native } = props;
  const look = "h-10 font-medium text-faint text-xs";
  return <th scope="col" className={cellClass(numeric, look, className)} {...native} />;
}

export function Row({ className, ...native }: ComponentPropsWithoutRef<"tr">): ReactElement {
  return <tr className={classNames("border-t hover:bg-raised/50", className)} {...native} />;
}

export function Cell(props: ComponentPropsWithoutRef<"td"> & Alignment): ReactElement {
  const { numeric, className, ...native } = props;
  return <td className={cellClass(numeric, "h-12 py-2", className)} {...native} />;
}
