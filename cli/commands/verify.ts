import { verifyExport } from "~/domain/signals/chain/verify";
import { sha256 } from "~/platform/secrets.server";
import { CliError } from "../launch/cli-error.js";
import { isAddress, readLines } from "../verify/read-lines";
import { describeFault, describeVerified } from "../verify/report";

export async function run({ source, head }: { source: string; head?: string }): Promise<void> {
  const nowMs = isAddress(source) ? Date.now() : undefined;
  const verdict = await verifyExport(readLines(source), { hash: sha256, knownHead: head, nowMs });
  if (!verdict.ok) throw new CliError(describeFault(verdict.fault, verdict.line));
  console.log(describeVerified(verdict));
}
