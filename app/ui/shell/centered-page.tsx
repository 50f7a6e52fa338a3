import { Link } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { Logo } from "../logo";
import { RadarBackdrop } from "./radar-backdrop";
import { MAIN_ID } from "./skip-link";

/** A whole page with no navigation but the logo, which leads home. */
export function CenteredPage({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="relative isolate flex min-h-dvh flex-col px-4">
      <RadarBackdrop />
      <header className="flex h-20 shrink-0 items-center justify-center sm:justify-start sm:px-4">
        <Link to="/" className="flex rounded-md">
          <Logo />
        </Link>
      </header>
      <main id={MAIN_ID} className="flex flex-1 flex-col justify-center pb-20">
        {children}
      </main>
    </div>
  );
}
