import { Bell } from "lucide-react";
import type { ReactElement } from "react";
import { plural } from "~/copy/format";
import { ButtonLink } from "../button";

const MAX_SHOWN = 99;

export function NotificationsLink({ unreadCount }: { unreadCount: number }): ReactElement {
  const label =
    unreadCount > 0 ? `Notifications, ${plural(unreadCount, "non lue")}` : "Notifications";
  return (
    <ButtonLink
      to="/dashboard/notifications"
      variant="ghost"
      size="icon"
      title={label}
      className="relative"
    >
      <Bell />
      <span className="sr-only">{label}</span>
      {unreadCount > 0 && (
        <span
          aria-hidden="true"
          className="absolute top-0 left-4.5 min-w-4 rounded-full bg-accent px-1 font-semibold text-[0.625rem]/4 text-on-accent ring-2 ring-canvas"
        >
          {unreadCount > MAX_SHOWN ? `${MAX_SHOWN}+` : unreadCount}
        </span>
      )}
    </ButtonLink>
  );
}
