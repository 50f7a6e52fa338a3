export const ANNOUNCEMENT_STATUSES = ["draft", "published", "withdrawn"] as const;
export type AnnouncementStatus = (typeof ANNOUNCEMENT_STATUSES)[number];

/** They stand above every page, and are read with every session. */
export const MAX_PUBLISHED = 3;

export interface Announcement {
  id: string;
  title: string;
  body: string;
}
