import { useLocation } from "@remix-run/react";
import { Menu, PanelLeft } from "lucide-react";
import type { FormEvent, ReactElement } from "react";
import { Button } from "../button";
import type { SidebarControl } from "./use-sidebar";

/** Opens the drawer on a phone; on a wider screen, switches between labels and icons. */
export function SidebarToggle({ collapsed, toggle, drawer }: SidebarControl): ReactElement {
  const { pathname, search } = useLocation();
  const label = collapsed ? "Déployer la barre latérale" : "Réduire la barre latérale";

  function toggleInPlace(event: FormEvent): void {
    event.preventDefault();
    toggle();
  }

  return (
    <>
      <Button
        type="button"
        variant="ghost"
        size="icon"
        popovertarget={drawer.id}
        aria-label="Ouvrir le menu"
        className="md:hidden"
      >
        <Menu />
      </Button>
      <form
        method="post"
        action="/sidebar"
        data-form="sidebar"
        onSubmit={toggleInPlace}
        className="hidden md:flex"
      >
        <input type="hidden" name="state" value={collapsed ? "expanded" : "collapsed"} />
        <input type="hidden" name="return_to" value={pathname + search} />
        <Button
          variant="ghost"
          size="icon"
          aria-label={label}
          aria-keyshortcuts="Control+B Meta+B"
          title={`${label} (Ctrl/⌘ B)`}
        >
          <PanelLeft />
        </Button>
      </form>
    </>
  );
}
