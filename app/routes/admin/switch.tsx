import type { ReactElement, ReactNode } from "react";

type SwitchProps = { title: string; state: ReactNode; text: string; children: ReactNode };

export function Switch({ title, state, text, children }: SwitchProps): ReactElement {
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-8 gap-y-3 p-4 sm:px-5">
      <div className="max-w-2xl">
        <div className="flex flex-wrap items-center gap-2">
          <h2 className="font-semibold text-[0.9375rem] tracking-tight">{title}</h2>
          {state}
        </div>
        <p className="mt-1 text-muted text-sm/6">{text}</p>
      </div>
      {children}
    </div>
  );
}
