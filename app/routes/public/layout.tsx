import { Link, Outlet, useLocation } from "@remix-run/react";
import type { ReactElement } from "react";
import { Logo } from "~/ui/logo";
import { UserMenu } from "~/ui/shell/user-menu";
import { NewsletterForm } from "../newsletter/newsletter-form";
import { useRootData } from "../root-data";

export default function PublicLayout(): ReactElement {
  const viewer = useRootData()?.viewer ?? null;
  return (
    <div className="mx-auto max-w-6xl px-4">
      <header className="flex h-16 items-center justify-between">
        <Link to="/" aria-label="Vigie, accueil">
          <Logo />
        </Link>
        <UserMenu user={viewer} />
      </header>
      <main className="py-16">
        <Outlet />
      </main>
      <footer className="max-w-sm pb-16">
        <NewsletterForm source={useLocation().pathname} />
      </footer>
    </div>
  );
}
