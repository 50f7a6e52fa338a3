import { useLocation } from "@remix-run/react";
import { type FocusEvent, type RefObject, useEffect, useId, useRef } from "react";

export type PopoverProps = {
  id: string;
  popover: "auto";
  ref: RefObject<HTMLDivElement>;
  onBlur: (event: FocusEvent) => void;
};

/**
 * Props for a native popover, which a button opens with `popovertarget={id}`. The browser closes it
 * on Escape and on a click outside; this also closes it after a navigation and when the focus
 * moves on to something it might cover.
 */
export function usePopover(): PopoverProps {
  const id = useId();
  const ref = useRef<HTMLDivElement>(null);
  const { key } = useLocation();
  const lastKey = useRef(key);

  // Not on mount: a menu opened before hydration stays open.
  useEffect(() => {
    if (key !== lastKey.current) ref.current?.togglePopover(false);
    lastKey.current = key;
  }, [key]);

  function onBlur({ currentTarget, relatedTarget }: FocusEvent): void {
    if (!relatedTarget || currentTarget.contains(relatedTarget)) return;
    if (relatedTarget.getAttribute("popovertarget") !== id) ref.current?.togglePopover(false);
  }

  return { id, popover: "auto", ref, onBlur };
}
