import { useLocation } from "@remix-run/react";
import type { ReactElement } from "react";
import type { Announcement } from "~/domain/support/announcements";
import { ActionButton } from "~/ui/forms/action-button";
import { Notice } from "~/ui/notice";

export function Announcements({ items }: { items: Announcement[] }): ReactElement[] {
  const { pathname, search } = useLocation();
  return items.map(({ id, title, body }) => (
    <Notice key={id} title={title} className="print:hidden">
      <div className="flex flex-wrap items-end justify-between gap-x-6 gap-y-2">
        <p className="min-w-0 max-w-3xl whitespace-pre-wrap">{body}</p>
        <ActionButton
          name="dismiss-announcement"
          action="/announcements"
          fields={{ id, returnTo: pathname + search }}
        >
          Masquer<span className="sr-only"> : {title}</span>
        </ActionButton>
      </div>
    </Notice>
  ));
}
