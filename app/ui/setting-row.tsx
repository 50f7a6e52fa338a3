import type { ReactElement, ReactNode } from "react";

export interface SettingRowProps {
  title: ReactNode;
  description: ReactNode;
  /** What changes it. */
  children?: ReactNode;
}

/** An item of a `<ul className="divide-y">` in a card. */
export function SettingRow({ title, description, children }: SettingRowProps): ReactElement {
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-6 gap-y-3 px-4 py-3.5 text-sm sm:px-5">
      <div className="min-w-0 flex-1 basis-52">
        <p className="font-medium">{title}</p>
        <p className="mt-0.5 text-[0.8125rem] text-muted">{description}</p>
      </div>
      {children}
    </li>
  );
}
