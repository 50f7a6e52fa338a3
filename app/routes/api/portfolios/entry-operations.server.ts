import * as z from "zod";
import { toIsoTime } from "~/domain/iso-time";
import { ANSWERS, type Entry } from "~/domain/ledger/entry";
import { PARTS } from "~/domain/ledger/shape";
import { createEntry, deleteEntry } from "~/services/ledger/change-entry.server";
import { entryInput } from "~/services/ledger/entry-input";
import { listEntries } from "~/services/ledger/list-entries.server";
import { defineOperation } from "../operation.server";
import { time } from "../time-field";

const PATH = "/portfolios/{portfolio}/entries";

const entry = entryInput.extend({
  id: z.string(),
  time,
  importId: z.string().nullable().describe("Null for a typed entry."),
  answer: z.enum(ANSWERS).optional().describe("What you said of a deposit or a withdrawal."),
});

export const entriesOperation = defineOperation({
  id: "listEntries",
  path: PATH,
  summary: "A portfolio's entries, oldest first",
  service: listEntries,
  reply: z.object({ data: z.array(entry), nextCursor: z.string().nullable() }),
  present: ({ entries, nextCursor }) => ({ data: entries.map(present), nextCursor }),
});

export const createEntryOperation = defineOperation({
  id: "createEntry",
  method: "POST",
  path: PATH,
  summary: "Records an entry",
  createsOnce: true,
  service: createEntry,
  reply: z.object({ data: entry }),
  present: (created) => ({ data: present(created) }),
});

export const deleteEntryOperation = defineOperation({
  id: "deleteEntry",
  method: "DELETE",
  path: `${PATH}/{entry}`,
  summary: "Deletes an entry",
  service: deleteEntry,
  reply: z.object({ data: z.object({ id: z.string() }) }),
  present: (data) => ({ data }),
});

/** In the shape that creates one. */
function present(stored: Entry): z.output<typeof entry> {
  const { id, importId, timeMs, kind, account, toAccount, cash, note, answer } = stored;
  const amounts = PARTS.flatMap((part) => [
    [`${part}Asset`, stored[part]?.asset],
    [`${part}Quantity`, stored[part]?.quantity],
  ]);
  return {
    id,
    importId,
    time: toIsoTime(timeMs),
    kind,
    account,
    toAccount,
    ...Object.fromEntries(amounts),
    cashDirection: cash?.direction,
    note,
    answer: answer?.kind,
  };
}
