import { readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { CliError } from "../launch/cli-error.js";

/** The files at or below these paths, each once, in the order given and then by name. */
export function findFiles(paths: readonly string[]): string[] {
  const visitedFolders = new Set<string>();

  function visit(path: string): string[] {
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
    // A link may lead back to a parent.
    const folder = realpathSync(path);
    if (visitedFolders.has(folder)) return [];
    visitedFolders.add(folder);
    const names = readdirSync(path).filter((name) => !isHidden(name));
    return names.sort().flatMap((name) => visit(join(path, name)));
  }

  try {
    return [...new Set(paths.flatMap(visit))];
  } catch (error) {
    throw new CliError(`--history: ${(error as Error).message}`);
  }
}

/** Dot files, and the folder of metadata that macOS adds to archives. */
export function isHidden(name: string): boolean {
  return name.startsWith(".") || name === "__MACOSX";
}
