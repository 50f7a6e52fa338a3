import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { ButtonLink } from "./button";

export type PagerProps = {
  /** The address of the previous page; null on the first. */
  previous: string | null;
  /** The address of the next page; null on the last. */
  next: string | null;
  /** Where the reader is: « Page 2 sur 7 ». */
  children?: ReactNode;
  /** Tells two pagers of one page apart. */
  label?: string;
};

/** The foot of a card that holds a paged list. Renders nothing when there is a single page. */
export function Pager({
  previous,
  next,
  children,
  label = "Pagination",
}: PagerProps): ReactElement | null {
  if (!previous && !next) return null;
  return (
    <nav
      aria-label={label}
      className="flex flex-wrap items-center justify-end gap-2 border-t px-4 py-3 sm:px-5"
    >
      <span className="mr-auto text-[0.8125rem] text-muted tabular-nums">{children}</span>
      {previous && (
        <ButtonLink to={previous} rel="prev" variant="secondary" size="sm">
          <ChevronLeft className="-ml-1" />
          Précédent
        </ButtonLink>
      )}
      {next && (
        <ButtonLink to={next} rel="next" variant="secondary" size="sm">
          Suivant
          <ChevronRight className="-mr-1" />
        </ButtonLink>
      )}
    </nav>
  );
}
