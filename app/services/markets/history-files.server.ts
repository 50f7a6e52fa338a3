import * as z from "zod";
import { historyFiles } from "~db/schema/markets";
import { defineService } from "../define.server";
import { noInput } from "../fields";

/** The digest of each loaded file, by path. */
export const listHistoryFiles = defineService({
  policy: { role: "system" },
  input: noInput,
  async run({ db }): Promise<Map<string, string>> {
    const rows = await db.select().from(historyFiles);
    return new Map(rows.map(({ path, sha256 }) => [path, sha256]));
  },
});

/** Comes after the file's candles are stored: cut short in between, it is only read again. */
export const noteHistoryFile = defineService({
  policy: { role: "system" },
  input: z.object({ path: z.string(), sha256: z.string() }),
  async run({ db }, file) {
    await db
      .insert(historyFiles)
      .values(file)
      .onConflictDoUpdate({ target: historyFiles.path, set: file });
  },
});
