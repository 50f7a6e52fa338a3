import { useCallback, useEffect, useState } from "react";
import { type PopoverProps, usePopover } from "../use-popover";
import { sidebarCookie } from "./sidebar-cookie";

export type SidebarControl = { collapsed: boolean; toggle: () => void; drawer: PopoverProps };

/** Tailwind's `md`: below it, the sidebar is a drawer. */
const WIDE_SCREEN = "(width >= 48rem)";

function isShortcut(event: KeyboardEvent): boolean {
  const modified = (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey;
  return modified && !event.repeat && event.key.toLowerCase() === "b";
}

export function useSidebar(initiallyCollapsed: boolean): SidebarControl {
  const [collapsed, setCollapsed] = useState(initiallyCollapsed);
  const drawer = usePopover();

  const toggle = useCallback(() => {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
    document.cookie = sidebarCookie(collapsed ? "expanded" : "collapsed");
    setCollapsed(!collapsed);
  }, [collapsed]);

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (!isShortcut(event)) return;
      event.preventDefault();
      if (matchMedia(WIDE_SCREEN).matches) toggle();
      else drawer.ref.current?.togglePopover();
    }
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, [toggle, drawer.ref]);

  return { collapsed, toggle, drawer };
}
