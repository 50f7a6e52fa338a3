import { Link } from "@remix-run/react";
import { Menu } from "lucide-react";
import { type ReactElement, useSyncExternalStore } from "react";
import { TRIAL } from "~/domain/plans";
import { useRootData } from "~/routes/root-data";
import { Button, ButtonLink } from "~/ui/button";
import { Logo } from "~/ui/logo";
import { UserMenu } from "~/ui/shell/user-menu";
import { usePopover } from "~/ui/use-popover";
import { Shortcuts, SiteLinks } from "./navigation";

const BLUR_AFTER_PX = 50;

/** The strip of shortcuts scrolls away; the bar under it stays. */
export function SiteHeader(): ReactElement {
  const viewer = useRootData()?.viewer ?? null;
  return (
    <header data-scrolled={useIsScrolled() || undefined} className="site-header">
      <div className="border-ink/8 border-b">
        <div className="site-width flex h-9 items-center justify-center md:justify-between">
          <Link to="/onboarding" className="py-1.5 text-muted text-xs hover:text-ink">
            Essai gratuit de {TRIAL.days} jours, sans carte bancaire
          </Link>
          <Shortcuts className="-mr-2.5 flex max-md:hidden" />
        </div>
      </div>
      <div className="site-width flex h-16 items-center gap-2">
        <Link to="/" className="mr-auto rounded-md md:mr-4 lg:mr-8">
          <Logo />
        </Link>
        <SiteLinks className="mr-auto flex text-sm max-md:hidden" />
        <UserMenu user={viewer} />
        <ButtonLink
          to={viewer ? "/dashboard" : "/onboarding"}
          size="sm"
          className={viewer ? undefined : "max-sm:hidden"}
        >
          {viewer ? "Tableau de bord" : "Essai gratuit"}
        </ButtonLink>
        <MobileMenu />
      </div>
    </header>
  );
}

function MobileMenu(): ReactElement {
  const menu = usePopover();
  return (
    <div className="-mr-2 flex md:hidden">
      <Button type="button" variant="ghost" size="icon" aria-label="Menu" popovertarget={menu.id}>
        <Menu className="scale-125" />
      </Button>
      <div {...menu} className="dropdown site-menu">
        <SiteLinks className="grid p-2" />
        <Shortcuts className="grid grid-cols-3 border-t p-2" />
      </div>
    </div>
  );
}

function subscribeToScroll(onScroll: () => void): () => void {
  addEventListener("scroll", onScroll, { passive: true });
  return () => removeEventListener("scroll", onScroll);
}

function useIsScrolled(): boolean {
  return useSyncExternalStore(
    subscribeToScroll,
    () => scrollY > BLUR_AFTER_PX,
    () => false,
  );
}
