import { contactMessages, contactReplies } from "~db/schema/audience";
import { supportMessages, supportTickets } from "~db/schema/support";
import { byAddress, byId, type Holding, holding, through } from "../holding";

const ownTickets = byId(supportTickets.userId);
const ownContacts = byAddress(contactMessages.email);

export const SUPPORT_DATA: Holding[] = [
  holding(supportTickets, ownTickets, ["id", "subject", "status", "createdAtMs"]),
  holding(supportMessages, through(supportMessages.ticketId, supportTickets.id, ownTickets), [
    "ticketId",
    "isFromStaff",
    "body",
    "createdAtMs",
  ]),
  holding(contactReplies, through(contactReplies.messageId, contactMessages.id, ownContacts), [
    "body",
    "createdAtMs",
  ]),
];
