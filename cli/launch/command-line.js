import { parseArgs } from "node:util";
import { CliError } from "./cli-error.js";

/** @typedef {{ historyPaths: string[], isLive: boolean }} PriceOptions */
/** @typedef {"doctor" | "deploy" | "admin" | "backup" | "restore" | "stripe-setup"} TaskName */
/** @typedef {{ switches: string[], operand: string | undefined }} TaskOptions */

/**
 * @typedef {{ name: "help" }
 *   | { name: "build" }
 *   | { name: "test", vitestArgs: string[] }
 *   | { name: "verify", source: string, head: string | undefined }
 *   | { name: TaskName } & TaskOptions
 *   | { name: "start" | "dev" } & PriceOptions} Command
 */

/**
 * The commands that take switches and one operand at most.
 * @type {Record<TaskName, { switches: string[], operand?: string, isOptional?: boolean }>}
 */
const TASKS = {
  doctor: { switches: ["--deployed"] },
  "stripe-setup": { switches: ["--deployed"] },
  deploy: { switches: ["--dry-run"] },
  admin: { switches: ["--deployed"], operand: "an email address" },
  backup: { switches: ["--deployed"], operand: "a file name", isOptional: true },
  restore: { switches: ["--deployed", "--replace"], operand: "the file of a backup" },
};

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
  if (Object.hasOwn(TASKS, name)) return parseTask(/** @type {TaskName} */ (name), rest);
  if (name !== "build") throw unknown("command", name);
  if (rest[0] !== undefined) throw unknown("argument", rest[0]);
  return { name };
}

/**
 * @param {TaskName} name
 * @param {string[]} args
 * @returns {Command}
 */
function parseTask(name, args) {
  const task = TASKS[name];
  const switches = args.filter((arg) => arg.startsWith("--"));
  const operands = args.filter((arg) => !arg.startsWith("--"));
  const wrong = switches.find((given) => !task.switches.includes(given));
  const extra = operands[task.operand ? 1 : 0];
  if (wrong !== undefined) throw unknown("option", wrong);
  if (extra !== undefined) throw unknown("argument", extra);
  if (task.operand && !task.isOptional && !operands[0]) {
    throw new CliError(`${name} needs ${task.operand}.`);
  }
  return { name, switches, operand: operands[0] };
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
