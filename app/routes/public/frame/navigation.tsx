import { Link, NavLink } from "@remix-run/react";
import type { ReactElement } from "react";

const SITE_LINKS = {
  Fonctionnalités: "/features",
  Tarifs: "/pricing",
  "À propos": "/about",
  FAQ: "/faq",
  Contact: "/contact",
};

const SHORTCUTS = {
  FEATURES: "/features",
  PRICING: "/pricing",
  ABOUT: "/about",
  DOCS: "/features",
  LOGIN: "/auth",
  "START FREE": "/onboarding",
};

export function SiteLinks({ className }: { className: string }): ReactElement {
  return (
    <nav aria-label="Navigation du site" className={className}>
      {Object.entries(SITE_LINKS).map(([label, to]) => (
        <NavLink key={label} to={to} prefetch="intent" className="site-link">
          {label}
        </NavLink>
      ))}
    </nav>
  );
}

export function Shortcuts({ className }: { className: string }): ReactElement {
  return (
    <nav aria-label="Accès rapide" className={className}>
      {Object.entries(SHORTCUTS).map(([label, to]) => (
        <Link key={label} to={to} lang="en" className="site-shortcut">
          {label}
        </Link>
      ))}
    </nav>
  );
}
