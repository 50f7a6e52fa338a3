/** Why a call to an outside source gave nothing. */
export type OutboundProblem =
  | "unreachable"
  | "timeout"
  | "unavailable"
  | "rate-limited"
  | "refused"
  | "too-large"
  | "malformed";
