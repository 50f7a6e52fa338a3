import { X } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import type { ToastMessage } from "~/copy/toast";
import { Button } from "./button";
import { TextLink } from "./text-link";
import { ToneIcon } from "./tone-icon";
import { useHydrated } from "./use-hydrated";

const AUTO_CLOSE_MS = 5000;

export type ToastCardProps = { message: ToastMessage; onClose: () => void };

/** An open, non-modal `<dialog>`: the browser closes it through its form, with no script. */
export function ToastCard({ message, onClose }: ToastCardProps): ReactElement {
  const hydrated = useHydrated();
  const [hovered, setHovered] = useState(false);
  const [focused, setFocused] = useState(false);
  const { link } = message;
  const paused = hovered || focused || link !== undefined;

  useEffect(() => {
    if (paused) return;
    const timer = setTimeout(onClose, AUTO_CLOSE_MS);
    return () => clearTimeout(timer);
  }, [paused, onClose]);

  return (
    <dialog
      open
      aria-label="Notification"
      data-toast={message.tone}
      onClose={onClose}
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
      onFocus={() => setFocused(true)}
      onBlur={() => setFocused(false)}
      className="static w-full animate-appear gap-3 rounded-xl border border-line-strong bg-surface p-4 text-ink text-sm shadow-overlay open:flex"
    >
      <ToneIcon tone={message.tone} />
      {/* Inserted afresh after hydration: a live region is silent about what the page came with. */}
      <div key={String(hydrated)} className="min-w-0 flex-1">
        <p className="font-medium">{message.title}</p>
        {message.description && <p className="mt-1 text-muted">{message.description}</p>}
        {link && (
          <TextLink to={link.to} onClick={onClose} className="mt-1 inline-block">
            {link.label}
          </TextLink>
        )}
      </div>
      <form method="dialog" className="-m-2 ml-0 flex">
        <Button variant="ghost" size="icon" aria-label="Fermer la notification">
          <X />
        </Button>
      </form>
    </dialog>
  );
}
