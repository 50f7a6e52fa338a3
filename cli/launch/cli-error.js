/** A problem that the operator can mend. It is printed as one line, without a stack trace. */
export class CliError extends Error {
  /** @override */
  name = "CliError";
}
