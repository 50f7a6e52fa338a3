import { Link } from "@remix-run/react";
import { ArrowDown, ArrowUp } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { SortKey, SortOrder } from "~/domain/markets/ranking";
import { classNames } from "~/ui/class-names";
import { HeaderCell } from "~/ui/table";

export type ListView = { search: string; sort: SortKey; order: SortOrder };

type SortHeaderProps = { by: SortKey; view: ListView; className?: string; children: ReactNode };

const ORDERS = {
  asc: { name: "ascending", reverse: "desc", icon: ArrowUp },
  desc: { name: "descending", reverse: "asc", icon: ArrowDown },
} as const;

/** A first click puts names in alphabetical order, and the largest figures on top. */
export function SortHeader({ by, view, className, children }: SortHeaderProps): ReactElement {
  const current = view.sort === by ? ORDERS[view.order] : null;
  const order = current?.reverse ?? (by === "name" ? "asc" : "desc");
  const query = new URLSearchParams({
    ...(view.search && { search: view.search }),
    sort: by,
    order,
  });
  return (
    <HeaderCell numeric={by !== "name"} aria-sort={current?.name} className={className}>
      <Link
        to={`/dashboard/markets?${query}`}
        className={classNames(
          "inline-flex min-h-6 items-center gap-1 rounded-sm hover:text-ink",
          current ? "text-ink" : undefined,
        )}
      >
        {children}
        {current && <current.icon className="size-3" />}
      </Link>
    </HeaderCell>
  );
}
