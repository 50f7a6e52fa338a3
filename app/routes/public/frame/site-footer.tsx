import { Link, useLocation } from "@remix-run/react";
import type { ReactElement } from "react";
import type { Footer, FooterEntry } from "~/content/site/footer";
import { NewsletterForm } from "~/routes/newsletter/newsletter-form";
import { Logo } from "~/ui/logo";

export function SiteFooter({ columns, support, location, riskWarning }: Footer): ReactElement {
  return (
    <footer className="border-t text-sm">
      <div className="site-width grid gap-x-20 gap-y-12 py-14 lg:grid-cols-[22rem_1fr]">
        <div className="grid max-w-sm content-start gap-6">
          <Logo />
          <NewsletterForm source={useLocation().pathname} />
        </div>
        <nav aria-label="Pied de page" className="grid grid-cols-2 gap-8 sm:grid-cols-4">
          {columns.map(({ title, entries }) => (
            <div key={title}>
              <h2 className="font-medium">{title}</h2>
              <ul className="mt-4 space-y-3 text-faint">
                {entries.map((entry) => (
                  <li key={entry.label}>
                    <Entry {...entry} />
                  </li>
                ))}
              </ul>
            </div>
          ))}
        </nav>
      </div>
      <div className="site-width">
        <div className="flex justify-between gap-x-16 gap-y-6 border-t py-8 text-faint max-md:flex-col">
          <p className="max-w-2xl text-xs/5">
            <strong className="font-medium text-muted">Avertissement sur les risques.</strong>{" "}
            {riskWarning}
          </p>
          <address className="grid content-start gap-1 not-italic md:min-w-48 md:text-right">
            <Entry {...support} />
            {location}
          </address>
        </div>
      </div>
    </footer>
  );
}

function Entry({ label, to }: FooterEntry): ReactElement {
  if (!to) return <span>{label}</span>;
  return (
    <Link to={to} className="text-ink/85 hover:text-accent">
      {label}
    </Link>
  );
}
