import { parseArgs } from "node:util";
import { CliError } from "./cli-error.js";

/** @typedef {{ historyPaths: string[], isLive: boolean }} PriceOptions */

/**
 * @typedef {{ name: "help" }
 *   | { name: "build" }
 *   | { name: "test", vitestArgs: string[] }
 *   | { name: "verify", source: string, head: string | undefined }
 *   | { name: "doctor" }
 *   | { name: "start" | "dev" } & PriceOptions} Command
 */

export const USAGE = `Usage: vigie <command>

  start   Serve the site on 127.0.0.1, installing and building first if needed
  dev     The same, with hot reload
  build   Install and build what has changed
  test    Build, then run the tests; further arguments go to Vitest
  doctor  Call the database and each outside service once, and say what works
  verify <url or file> [--head <hash>]
          Check an export of the sealed signals; --head takes a hash published earlier

Options of start and dev:

  --live             Real prices and news in place of the simulated market, from public
                     sources that need no key. Without it, no source is contacted.
  --history <path>   Real candles and euro rates in place of the simulated market, from a
                     CSV file, a ZIP archive or a folder of them. Repeatable. With --live,
                     it adds depth.

Settings come from the environment, then from .dev.vars (see .dev.vars.example):

  PORT       Port to listen on (8787)
  DATA_DIR   Folder for the database, the mailbox and the secret (.data/simulated, or
             .data/real with --live or --history)`;

/**
 * @param {string[]} args
 * @returns {Command}
 */
export function parseCommandLine(args) {
  const [name = "help", ...rest] = args;
  if (name === "test") return { name, vitestArgs: rest };
  if (name === "help" || args.includes("--help") || args.includes("-h")) return { name: "help" };
  if (name === "start" || name === "dev") return { name, ...parsePriceOptions(rest) };
  if (name === "verify") return { name, ...parseVerifyOptions(rest) };
  if (name !== "build" && name !== "doctor") throw unknown("command", name);
  if (rest[0] !== undefined) throw unknown("argument", rest[0]);
  return { name };
}

/**
 * @param {string[]} args
 * @returns {PriceOptions}
 */
function parsePriceOptions(args) {
  const { tokens } = parseArgs({
    args,
    options: { history: { type: "string", multiple: true } },
    strict: false,
    tokens: true,
  });
  const historyPaths = tokens.flatMap((token) => {
    if (token.kind === "option-terminator") return [];
    if (token.kind === "positional") throw unknown("argument", token.value);
    if (token.name === "live" && token.inlineValue) throw new CliError("--live takes no value.");
    if (token.name === "live") return [];
    if (token.name !== "history") throw unknown("option", token.rawName);
    if (!token.value || token.value.startsWith("--")) {
      throw new CliError("--history needs the path of a folder or a file.");
    }
    return [token.value];
  });
  return { historyPaths, isLive: args.includes("--live") };
}

/**
 * @param {string[]} args
 * @returns {{ source: string, head: string | undefined }}
 */
function parseVerifyOptions(args) {
  const { values, positionals } = parseArgs({
    args,
    options: { head: { type: "string" } },
    strict: false,
  });
  const { head, ...others } = values;
  const [option] = Object.keys(others);
  const [source, extra] = positionals;
  if (option !== undefined) throw unknown("option", `--${option}`);
  if (extra !== undefined) throw unknown("argument", extra);
  if (head !== undefined && !/^[0-9a-f]{64}$/i.test(String(head))) {
    throw new CliError("--head needs a hash of 64 hexadecimal characters.");
  }
  if (!source) throw new CliError("verify needs the address of a site, or an exported file.");
  return { source, head: head?.toString().toLowerCase() };
}

/**
 * @param {string} kind
 * @param {string} text
 * @returns {CliError}
 */
function unknown(kind, text) {
  return new CliError(`Unknown ${kind} ${JSON.stringify(text)}. See "vigie --help".`);
}
