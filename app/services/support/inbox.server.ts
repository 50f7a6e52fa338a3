import { and, eq, exists, or, sql } from "drizzle-orm";
import * as z from "zod";
import { REQUEST_STATUSES } from "~/domain/support/requests";
import { users } from "~db/schema/accounts";
import { contactMessages as contacts } from "~db/schema/audience";
import { supportMessages, supportTickets as tickets } from "~db/schema/support";
import { defineService } from "../define.server";
import { pageField, readPage } from "../paging";
import { ADMIN_ONLY } from "../policy.server";
import { mentions, searchField } from "../search.server";

const EXCERPT_LENGTH = 200;

const latestMessage = sql`(
  select ${supportMessages.body} from ${supportMessages}
  where ${supportMessages.ticketId} = ${tickets.id}
  order by ${supportMessages.createdAtMs} desc limit 1
)`;

/** Tickets and contact messages. Open ones are a queue: priority first, then the longest wait. */
export const listInbox = defineService({
  policy: ADMIN_ONLY,
  input: z.object({
    page: pageField,
    search: searchField,
    show: z.enum([...REQUEST_STATUSES, "all"]).catch("open"),
  }),
  async run({ db }, { page, search, show }) {
    const inThread = db
      .select()
      .from(supportMessages)
      .where(and(eq(supportMessages.ticketId, tickets.id), mentions(search, supportMessages.body)));
    const fromMembers = db
      .select({
        kind: sql<"ticket" | "contact">`'ticket'`.as("kind"),
        id: sql<string>`${tickets.id}`.as("id"),
        email: users.email,
        subject: sql<string | null>`${tickets.subject}`.as("subject"),
        excerpt: sql<string>`substr(${latestMessage}, 1, ${EXCERPT_LENGTH})`.as("excerpt"),
        status: tickets.status,
        isPriority: sql`${tickets.isPriority}`.mapWith(Boolean).as("is_priority"),
        sinceMs: sql<number>`${tickets.sinceMs}`.as("since_ms"),
      })
      .from(tickets)
      .innerJoin(users, eq(users.id, tickets.userId))
      .where(
        and(
          show === "all" ? undefined : eq(tickets.status, show),
          search ? or(mentions(search, tickets.subject, users.email), exists(inThread)) : undefined,
        ),
      );
    const fromVisitors = db
      .select({
        kind: sql<"ticket" | "contact">`'contact'`.as("kind"),
        id: sql<string>`cast(${contacts.id} as text)`.as("id"),
        email: contacts.email,
        subject: sql<string | null>`${contacts.subject}`.as("subject"),
        excerpt: sql<string>`substr(${contacts.message}, 1, ${EXCERPT_LENGTH})`.as("excerpt"),
        status: contacts.status,
        isPriority: sql`false`.mapWith(Boolean).as("is_priority"),
        sinceMs: sql<number>`${contacts.createdAtMs}`.as("since_ms"),
      })
      .from(contacts)
      .where(
        and(
          show === "all" ? undefined : eq(contacts.status, show),
          mentions(search, contacts.subject, contacts.email, contacts.name, contacts.message),
        ),
      );

    const order = show === "open" ? sql`is_priority desc, since_ms` : sql`since_ms desc`;
    const found = await readPage(fromMembers.unionAll(fromVisitors).orderBy(order), page);
    return { ...found, search, show };
  },
});
