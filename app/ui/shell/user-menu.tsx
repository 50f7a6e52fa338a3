import { Link } from "@remix-run/react";
import { LogOut, type LucideIcon, Settings, ShieldCheck, User } from "lucide-react";
import type { ReactElement } from "react";
import { ButtonLink } from "../button";
import { usePopover } from "../use-popover";

export type MenuUser = { email: string; isAdmin: boolean };

type MenuLinkProps = { to: string; icon: LucideIcon; label: string };

const ITEM_CLASS =
  "flex h-9 w-full items-center gap-2.5 rounded-lg px-2.5 hover:bg-ink/6 focus-visible:-outline-offset-2";

export function UserMenu({ user }: { user: MenuUser | null }): ReactElement {
  if (user) return <AccountMenu {...user} />;
  return (
    <ButtonLink to="/auth" variant="secondary" size="sm">
      Connexion
    </ButtonLink>
  );
}

function AccountMenu({ email, isAdmin }: MenuUser): ReactElement {
  const menu = usePopover();
  return (
    <>
      <button
        type="button"
        popovertarget={menu.id}
        className="relative grid size-8 shrink-0 place-items-center rounded-full border border-accent/30 bg-accent/10 font-semibold text-accent text-xs transition-colors hover:border-accent"
      >
        <span>{email.slice(0, 2).toUpperCase()}</span>
        <span className="sr-only">, menu du compte</span>
      </button>
      <div
        {...menu}
        className="dropdown w-60 animate-appear divide-y rounded-xl border border-line-strong bg-surface text-ink text-sm shadow-overlay"
      >
        <div className="px-4 py-3">
          <p className="font-medium">Mon compte</p>
          <p className="mt-0.5 text-[0.8125rem] text-muted">{email}</p>
        </div>
        <div className="p-1.5">
          <MenuLink to="/dashboard/profile" icon={User} label="Profil" />
          <MenuLink to="/dashboard/settings" icon={Settings} label="Paramètres" />
          {isAdmin && <MenuLink to="/admin" icon={ShieldCheck} label="Administration" />}
        </div>
        {/* A full page load, which leaves nothing of the account in the browser's memory. */}
        <form method="post" action="/sign-out" data-form="sign-out" className="p-1.5">
          <button type="submit" className={ITEM_CLASS}>
            <LogOut className="size-4 text-muted" />
            Se déconnecter
          </button>
        </form>
      </div>
    </>
  );
}

function MenuLink({ to, icon: Icon, label }: MenuLinkProps): ReactElement {
  return (
    <Link to={to} className={ITEM_CLASS}>
      <Icon className="size-4 text-muted" />
      {label}
    </Link>
  );
}
