import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { unzipSync } from "fflate";
import { identifyHistoryFile } from "~/domain/history/file-name";
import { type HistoryResult, readHistoryFile } from "~/domain/history/read-file";
import { isHidden } from "./find-files";

export type HistoryEntry = {
  name: string;
  result: HistoryResult | { kind: "unreadable"; cause: string };
};

export type OpenFile = {
  /** Absent when the file was not read. */
  sha256?: string;
  /** The file itself, or those of a ZIP archive. Each is parsed only when its turn comes. */
  entries: Iterable<HistoryEntry>;
};

/** Hourly candles since 2009 take under 30 MB. */
const MAX_ENTRY_MIB = 256;

export function openFile(path: string, nowMs: number): OpenFile {
  const name = basename(path);
  const file = identifyHistoryFile(name);
  if (file.kind === "skipped" && !isZip(name)) return { entries: [{ name, result: file }] };
  try {
    const content = readFileSync(path);
    const sha256 = createHash("sha256").update(content).digest("hex");
    return { sha256, entries: readEntries(name, content, nowMs) };
  } catch (error) {
    return { entries: [unreadable(name, error)] };
  }
}

function* readEntries(name: string, content: Uint8Array, nowMs: number): Generator<HistoryEntry> {
  try {
    if (!isZip(name)) return yield { name, result: readHistoryFile(name, content, nowMs) };
    for (const entry of listArchive(content)) {
      const file = identifyHistoryFile(entry);
      const result =
        file.kind === "skipped" ? file : readHistoryFile(entry, inflate(content, entry), nowMs);
      yield { name: `${name}/${entry}`, result };
    }
  } catch (error) {
    yield unreadable(name, error);
  }
}

function listArchive(archive: Uint8Array): string[] {
  const names: string[] = [];
  unzipSync(archive, {
    filter({ name }) {
      if (!name.endsWith("/") && !name.split("/").some(isHidden)) names.push(name);
      return false;
    },
  });
  return names.sort();
}

function inflate(archive: Uint8Array, entry: string): Uint8Array {
  const files = unzipSync(archive, {
    filter({ name, originalSize }) {
      if (name !== entry) return false;
      if (originalSize > MAX_ENTRY_MIB * 2 ** 20)
        throw new Error(`${entry} > ${MAX_ENTRY_MIB} MiB`);
      return true;
    },
  });
  return files[entry] as Uint8Array;
}

function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

function unreadable(name: string, error: unknown): HistoryEntry {
  return { name, result: { kind: "unreadable", cause: (error as Error).message } };
}
