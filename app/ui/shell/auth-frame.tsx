import type { ReactElement, ReactNode } from "react";
import { CenteredPage } from "./centered-page";

export type AuthFrameProps = {
  title: string;
  intro?: ReactNode;
  footer?: ReactNode;
  children: ReactNode;
};

export function AuthFrame({ title, intro, footer, children }: AuthFrameProps): ReactElement {
  return (
    <CenteredPage>
      <div className="mx-auto w-full max-w-md">
        <div className="relative rounded-2xl border border-line-strong/70 bg-surface px-5 py-7 shadow-overlay sm:p-9">
          <div className="absolute inset-x-10 -top-px h-px bg-linear-to-r from-transparent via-accent/60 to-transparent" />
          <h1 className="text-balance font-semibold text-2xl tracking-tight">{title}</h1>
          {intro && <p className="mt-2 text-pretty text-muted text-sm/6">{intro}</p>}
          <div className="mt-6 space-y-5">{children}</div>
        </div>
        {footer && <div className="mt-6 px-4 text-center text-muted text-sm/6">{footer}</div>}
      </div>
    </CenteredPage>
  );
}
