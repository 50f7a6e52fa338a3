import type { ReactElement, ReactNode } from "react";

export interface ListRowProps {
  title: string;
  badge: ReactNode;
  actions: ReactNode;
  children: ReactNode;
}

/** Unlike a table's row, it keeps its buttons in sight on a phone. */
export function ListRow({ title, badge, actions, children }: ListRowProps): ReactElement {
  return (
    <li className="flex flex-wrap items-start justify-between gap-x-6 gap-y-2 px-4 py-3 sm:px-5">
      <div className="min-w-0 flex-1 basis-64">
        <p className="flex items-center gap-2 font-medium text-sm">
          <span className="line-clamp-2 min-w-0">{title}</span> {badge}
        </p>
        <div className="text-faint text-xs/5">{children}</div>
      </div>
      <div className="flex flex-wrap gap-2 sm:pt-1">{actions}</div>
    </li>
  );
}
