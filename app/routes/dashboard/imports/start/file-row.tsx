import type { ReactElement, ReactNode } from "react";

type Props = { name: string; detail: string; children: ReactNode };

export function FileRow({ name, detail, children }: Props): ReactElement {
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 px-4 py-3 sm:px-5">
      <div className="min-w-0 flex-1 basis-64">
        <p className="wrap-anywhere font-medium text-sm">{name}</p>
        <p className="mt-0.5 text-[0.8125rem] text-muted">{detail}</p>
      </div>
      <div className="flex items-center gap-2">{children}</div>
    </li>
  );
}
