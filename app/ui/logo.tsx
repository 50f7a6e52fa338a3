import { useRouteLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import type { Brand } from "~/domain/brand";
import { classNames } from "./class-names";

/** A radar sweep that makes a V, with one echo. `public/favicon.svg` has the same drawing. */
export function LogoMark({ className = "size-7" }: { className?: string }): ReactElement {
  return (
    <svg
      viewBox="0 0 32 32"
      aria-hidden="true"
      className={classNames("shrink-0 text-accent", className)}
      fill="none"
      stroke="currentColor"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <path d="M16 28 3 8a23.85 23.85 0 0 1 26 0Z" fill="currentColor" stroke="none" opacity=".2" />
      <path d="M3 8a23.85 23.85 0 0 1 26 0" strokeWidth="1.5" opacity=".55" />
      <path d="m3 8 13 20L29 8" strokeWidth="3.25" />
      <circle cx="16" cy="13" r="3" className="fill-ink" stroke="none" />
    </svg>
  );
}

export function Logo({ className }: { className?: string }): ReactElement {
  const siteName = useRouteLoaderData<{ brand?: Brand }>("root")?.brand?.name ?? "Vigie";
  return (
    <span className={classNames("inline-flex items-center gap-2 align-middle", className)}>
      <LogoMark />
      <span className="font-semibold text-ink text-lg tracking-tight">{siteName}</span>
    </span>
  );
}
