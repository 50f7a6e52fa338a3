import { real, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { users } from "./accounts";

/** What the next ticket opens with. */
export const ticketHabits = sqliteTable("ticket_habits", {
  userId: text()
    .primaryKey()
    .references(() => users.id),
  feePercent: real(),
  account: text(),
});
