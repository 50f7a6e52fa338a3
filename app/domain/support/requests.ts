/** Of a ticket or a contact message. `open` waits for the staff; `answered`, for whoever wrote. */
export const REQUEST_STATUSES = ["open", "answered", "closed"] as const;
export type RequestStatus = (typeof REQUEST_STATUSES)[number];

export const MAX_MESSAGE_LENGTH = 5000;
/** A thread is read whole, so it cannot grow for ever. */
export const MAX_THREAD_MESSAGES = 200;

export function ticketPath(id: string): string {
  return `/dashboard/support/tickets/${id}`;
}

export function inboxPath(kind: "ticket" | "contact", id: string | number): string {
  return `/admin/notifications/${kind}s/${id}`;
}
